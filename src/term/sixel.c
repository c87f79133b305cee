#include "term/sixel.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"

enum {
    BAND_ROWS = 6,
    EMPTY_SIXEL = '?',
    SHORTEST_RUN = 4,      /* "!4x" is the first to save a byte */
    LOWEST_BITS = 0x010101 /* of the three channels */
};

/* An image whose pixels are the numbers of colour registers. */
struct indexed {
    struct size size;
    uint8_t *pixels;
    colour registers[SIXEL_COLOURS];
    int count;
};

/* Colours that differ only in the `ignored` bits share a register. False if there are too many. */
static bool assign_registers(struct indexed *indexed, const struct image *image, colour ignored)
{
    indexed->count = 0;
    for (int i = 0; i < image->size.width * image->size.height; i++) {
        int found = 0;
        while (found < indexed->count &&
               ((indexed->registers[found] ^ image->pixels[i]) & ~ignored) != 0) {
            found++;
        }
        if (found == SIXEL_COLOURS) {
            return false;
        }
        if (found == indexed->count) {
            indexed->registers[indexed->count++] = image->pixels[i];
        }
        indexed->pixels[i] = (uint8_t)found;
    }
    return true;
}

static int percent_of(int channel)
{
    return (channel * PERCENT + CHANNEL_MAX / 2) / CHANNEL_MAX;
}

static void write_runs(const uint8_t *sixels, int count, struct buffer *out)
{
    for (int x = 0; x < count;) {
        int run = 1;
        while (x + run < count && sixels[x + run] == sixels[x]) {
            run++;
        }
        if (run >= SHORTEST_RUN) {
            buffer_printf(out, "!%d", run);
        }
        buffer_add_char(out, (char)(EMPTY_SIXEL + sixels[x]));
        x += run >= SHORTEST_RUN ? run : 1;
    }
}

/* A band is printed over once for each of its colours. */
static void write_band(const struct indexed *indexed, int top, struct buffer *out)
{
    const size_t width = (size_t)indexed->size.width;
    uint8_t *passes = NEW_ARRAY(uint8_t, (size_t)indexed->count * width);
    int lengths[SIXEL_COLOURS] = {0};
    for (int y = top; y < min_int(top + BAND_ROWS, indexed->size.height); y++) {
        for (size_t x = 0; x < width; x++) {
            const uint8_t number = indexed->pixels[(size_t)y * width + x];
            passes[number * width + x] |= (uint8_t)(1U << (y - top));
            lengths[number] = max_int(lengths[number], (int)x + 1);
        }
    }
    const char *carriage_return = "";
    for (int number = 0; number < indexed->count; number++) {
        if (lengths[number] > 0) {
            buffer_printf(out, "%s#%d", carriage_return, number);
            write_runs(passes + (size_t)number * width, lengths[number], out);
            carriage_return = "$";
        }
    }
    free(passes);
}

void sixel_encode(const struct image *image, struct buffer *out)
{
    const struct size size = image->size;
    struct indexed indexed = {
        size, .pixels = NEW_ARRAY(uint8_t, (size_t)size.width * (size_t)size.height)};
    colour ignored = 0;
    while (!assign_registers(&indexed, image, ignored)) {
        ignored = ignored << 1 | LOWEST_BITS;
    }
    buffer_printf(out, "\033P0;1q\"1;1;%d;%d", size.width, size.height);
    for (int number = 0; number < indexed.count; number++) {
        const struct rgb rgb = colour_split(indexed.registers[number]);
        buffer_printf(out, "#%d;2;%d;%d;%d", number, percent_of(rgb.red), percent_of(rgb.green),
                      percent_of(rgb.blue));
    }
    for (int top = 0; top < size.height; top += BAND_ROWS) {
        buffer_add(out, top > 0 ? "-" : "");
        write_band(&indexed, top, out);
    }
    buffer_add(out, "\033\\");
    free(indexed.pixels);
}
