#include "base/utf16.h"

#include <stdbool.h>

#include "base/utf8.h"

enum {
    HIGH_SURROGATES = 0xD800,
    LOW_SURROGATES = 0xDC00,
    SURROGATE_COUNT = 0x400, /* of each sort */
    FIRST_PAIRED_CODE = 0x10000,
};

static bool is_among(uint32_t unit, uint32_t surrogates)
{
    return unit >= surrogates && unit < surrogates + SURROGATE_COUNT;
}

size_t utf16_decode(uint32_t unit, uint32_t next, uint32_t *code)
{
    if (is_among(unit, HIGH_SURROGATES) && is_among(next, LOW_SURROGATES)) {
        *code = FIRST_PAIRED_CODE + (unit - HIGH_SURROGATES) * SURROGATE_COUNT +
                (next - LOW_SURROGATES);
        return UTF16_MAX_UNITS;
    }
    const bool half = is_among(unit, HIGH_SURROGATES) || is_among(unit, LOW_SURROGATES);
    *code = half ? UNICODE_REPLACEMENT : unit;
    return 1;
}

size_t utf16_encode(uint32_t code, uint32_t units[UTF16_MAX_UNITS])
{
    if (code < FIRST_PAIRED_CODE) {
        units[0] = code;
        return 1;
    }
    units[0] = HIGH_SURROGATES + (code - FIRST_PAIRED_CODE) / SURROGATE_COUNT;
    units[1] = LOW_SURROGATES + (code - FIRST_PAIRED_CODE) % SURROGATE_COUNT;
    return UTF16_MAX_UNITS;
}
