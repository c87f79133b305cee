#include "term/kitty_graphics.h"

#include <assert.h>
#include <stdbool.h>
#include <stdlib.h>
#include <zlib.h>

#include "base/base64.h"
#include "base/memory.h"

enum {
    CHANNELS = 3,
    CHUNK_SIZE = 3072 /* in base64 that is 4096, the most that one command may carry */
};

static struct buffer deflate_pixels(const struct image *image)
{
    const size_t count = (size_t)image->size.width * (size_t)image->size.height;
    Bytef *raw = NEW_ARRAY(Bytef, count * CHANNELS);
    for (size_t i = 0; i < count; i++) {
        const struct rgb rgb = colour_split(image->pixels[i]);
        raw[i * CHANNELS] = (Bytef)rgb.red;
        raw[i * CHANNELS + 1] = (Bytef)rgb.green;
        raw[i * CHANNELS + 2] = (Bytef)rgb.blue;
    }
    uLongf length = compressBound(count * CHANNELS);
    Bytef *packed = NEW_ARRAY(Bytef, length);
    const int result = compress(packed, &length, raw, count * CHANNELS);
    assert(result == Z_OK); /* there is room, so only memory can run out */
    (void)result;

    struct buffer bytes = {0};
    buffer_append(&bytes, (const char *)packed, length);
    free(packed);
    free(raw);
    return bytes;
}

void kitty_upload(const struct image *image, int id, struct buffer *out)
{
    struct buffer bytes = deflate_pixels(image);
    for (size_t sent = 0; sent < bytes.length; sent += CHUNK_SIZE) {
        const bool more = bytes.length - sent > CHUNK_SIZE;
        buffer_add(out, "\033_G");
        if (sent == 0) {
            buffer_printf(out, "i=%d,f=24,s=%d,v=%d,o=z,", id, image->size.width,
                          image->size.height);
        }
        buffer_printf(out, "q=2,m=%d;", more);
        base64_encode(bytes.bytes + sent, more ? CHUNK_SIZE : bytes.length - sent, out);
        buffer_add(out, "\033\\");
    }
    buffer_free(&bytes);
}

void kitty_place(int id, int placement, struct buffer *out)
{
    buffer_printf(out, "\033_Ga=p,i=%d,p=%d,C=1,q=2\033\\", id, placement);
}

void kitty_remove(int id, int placement, struct buffer *out)
{
    buffer_printf(out, "\033_Ga=d,d=i,i=%d,p=%d,q=2\033\\", id, placement);
}

void kitty_free(int id, struct buffer *out)
{
    buffer_printf(out, "\033_Ga=d,d=I,i=%d,q=2\033\\", id);
}

void kitty_free_shown(struct buffer *out)
{
    buffer_add(out, "\033_Ga=d,d=A,q=2\033\\");
}
