#include "base/digest.h"

#include <limits.h>
#include <stddef.h>

enum {
    FNV_PRIME = 16777619
};

uint32_t digest_byte(uint32_t digest, uint8_t byte)
{
    return (digest ^ byte) * (uint32_t)FNV_PRIME;
}

uint32_t digest_number(uint32_t digest, int64_t number)
{
    for (size_t i = 0; i < sizeof number; i++) {
        digest = digest_byte(digest, (uint8_t)((uint64_t)number >> (i * CHAR_BIT)));
    }
    return digest;
}
