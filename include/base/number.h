/* Whole numbers: limits, reading and writing. None of it depends on the locale. */
#ifndef BASE_NUMBER_H
#define BASE_NUMBER_H

#include <stdbool.h>
#include <stdint.h>

#include "base/millis.h"

enum {
    PERCENT = 100
};

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

/* `low` wins if the range is empty. */
static inline int clamp_int(int value, int low, int high)
{
    return max_int(low, min_int(value, high));
}

/* `value` modulo a positive `count`, never negative. */
static inline int wrap_int(int value, int count)
{
    return (value % count + count) % count;
}

/* Reads decimal digits at *text and steps past them. False if there are none or they overflow. */
bool number_scan(const char **text, uint64_t *value);

/* The whole of `text` as a decimal number, with an optional sign, within [low, high]. */
bool number_parse(const char *text, int64_t low, int64_t high, int64_t *value);
bool number_parse_int(const char *text, int low, int high, int *value);
bool number_parse_unsigned(const char *text, uint64_t *value);

/* The value of a hexadecimal digit in either case, or -1. */
int number_hex_digit(char digit);

/* A number written out. Returned by value, so `number_grouped(n).text` works as an argument. */
struct numeral {
    char text[32];
};

struct numeral number_plain(int64_t value);             /* 12400 */
struct numeral number_grouped(int64_t value);           /* 12,400 */
struct numeral number_seconds(millis time);             /* 83.456 */
struct numeral number_clock(millis time, int decimals); /* 1:23, or 1:23.456 with 3 decimals */

#endif
