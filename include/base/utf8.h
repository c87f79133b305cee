/* UTF-8, independent of the locale. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"

enum {
    UTF8_MAX_BYTES = 4,
    UNICODE_REPLACEMENT = 0xFFFD,
    UNICODE_LIMIT = 0x110000,
    ASCII_LIMIT = 0x80,
};

#define UTF8_BYTE_ORDER_MARK "\xEF\xBB\xBF"

/*
 * Reads one character from `length` bytes and returns how many it took: 0 if they are only the
 * start of one. A malformed byte is taken alone and reads as UNICODE_REPLACEMENT.
 */
size_t utf8_decode(const char *bytes, size_t length, uint32_t *code);

/* Reads one character of a string and steps past it. Returns 0, and stays, at the end. */
static inline uint32_t utf8_next(const char **text)
{
    uint32_t code = (unsigned char)**text;
    if (code >= ASCII_LIMIT) {
        /* The NUL is no tail byte, so decoding never reads past it. */
        *text += utf8_decode(*text, UTF8_MAX_BYTES, &code);
    } else if (code != 0) {
        ++*text;
    }
    return code;
}

/* The offset of the character before `offset` in a valid string; 0 at the start. */
size_t utf8_previous(const char *text, size_t offset);

void utf8_append(struct buffer *buffer, uint32_t code);

/*
 * False for controls, and for marks that reorder or hide text. The joiners and selectors that emoji
 * are made of are safe: they have no width, so the canvas leaves them out.
 */
bool unicode_is_safe(uint32_t code);

/*
 * Copies untrusted `text` into `size` bytes, cut between characters. Anything malformed or unsafe
 * becomes '?', so the copy can be shown, stored and put in JSON.
 */
void utf8_clean(char *out, size_t size, const char *text);
/* The same for formatted text. `out` may be one of the arguments. */
void utf8_vformat(char *out, size_t size, const char *format, va_list arguments) PRINTF_LIKE(3, 0);

#endif
