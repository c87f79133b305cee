/* A small checksum (FNV-1a) that is the same on every machine. Logs store it: never change it. */
#ifndef BASE_DIGEST_H
#define BASE_DIGEST_H

#include <stdint.h>

#define DIGEST_START UINT32_C(2166136261)

uint32_t digest_byte(uint32_t digest, uint8_t byte);
uint32_t digest_number(uint32_t digest, int64_t number);

#endif
