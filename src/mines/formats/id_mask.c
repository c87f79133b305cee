#include "mines/formats/id_mask.h"

#include <limits.h>
#include <sha1.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "mines/formats/layout_reader.h"
#include "mines/rules/grid.h"

/* Flips `target` by the hashes of `seed` followed by "0", by "1", and so on. */
static void flip(uint8_t *target, size_t length, const uint8_t *seed, size_t seed_length)
{
    SHA1_CTX seeded;
    SHA1Init(&seeded);
    SHA1Update(&seeded, seed, seed_length);
    uint8_t hash[SHA1_DIGEST_LENGTH];
    for (size_t i = 0; i < length; i++) {
        if (i % sizeof hash == 0) {
            const struct numeral counter = number_plain((int64_t)(i / sizeof hash));
            SHA1_CTX context = seeded;
            SHA1Update(&context, (const uint8_t *)counter.text, strlen(counter.text));
            SHA1Final(hash, &context);
        }
        target[i] ^= hash[i % sizeof hash];
    }
}

/* Each half of the bitmap is flipped by hashes of the other. */
void id_unmask(struct minemap *map)
{
    const struct size size = map->size;
    const size_t cells = (size_t)grid_area(size);
    const size_t length = (cells + CHAR_BIT - 1) / CHAR_BIT;
    uint8_t *bits = NEW_ARRAY(uint8_t, length);
    for (size_t cell = 0; cell < cells; cell++) {
        bits[cell / CHAR_BIT] |= (uint8_t)(map->mined[cell] << (CHAR_BIT - 1 - cell % CHAR_BIT));
    }

    const size_t half = length / 2;
    flip(bits + half, length - half, bits, half);
    bits[length - 1] &= (uint8_t)(UINT8_MAX << (length * CHAR_BIT - cells));
    flip(bits, half, bits + half, length - half);

    minemap_free(map);
    *map = minemap_empty(size);
    struct bytes plain = bytes_start((const char *)bits, length);
    struct error error;
    layout_read_bits(map, &plain, &error); /* it cannot fail: every cell has its bit */
    free(bits);
}
