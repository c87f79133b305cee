/* UTF-16, in which a character is one unit or a pair of surrogates. */
#ifndef BASE_UTF16_H
#define BASE_UTF16_H
#include <stddef.h>
#include <stdint.h>

enum {
    UTF16_MAX_UNITS = 2
};

/*
 * Reads the character that starts with `unit` and returns how many units it took. `next` is 0 at
 * the end of the text. Half a pair reads as UNICODE_REPLACEMENT.
 */
size_t utf16_decode(uint32_t unit, uint32_t next, uint32_t *code);
/* Writes one character and returns its length. */
size_t utf16_encode(uint32_t code, uint32_t units[UTF16_MAX_UNITS]);

#endif
