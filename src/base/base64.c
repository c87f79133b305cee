#include "base/base64.h"

#include <limits.h>
#include <stdint.h>

enum {
    GROUP_BYTES = 3,
    GROUP_DIGITS = 4,
    DIGIT_BITS = 6,
    DIGIT_MASK = (1 << DIGIT_BITS) - 1,
};

void base64_encode(const char *bytes, size_t length, struct buffer *out)
{
    for (size_t start = 0; start < length; start += GROUP_BYTES) {
        uint32_t group = 0;
        for (size_t i = start; i < start + GROUP_BYTES; i++) {
            group = group << CHAR_BIT | (i < length ? (unsigned char)bytes[i] : 0U);
        }
        for (size_t i = 0; i < GROUP_DIGITS; i++) {
            const uint32_t digit = group >> (GROUP_DIGITS - 1 - i) * DIGIT_BITS & DIGIT_MASK;
            buffer_append(out, start + i <= length ? &BASE64_ALPHABET[digit] : "=", 1);
        }
    }
}
