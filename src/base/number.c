#include "base/number.h"

#include <assert.h>
#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    BASE = 10,
    GROUP_DIGITS = 3,
    MILLIS_DIGITS = 3
};

bool number_scan(const char **text, uint64_t *value)
{
    const char *at = *text;
    uint64_t total = 0;
    for (; *at >= '0' && *at <= '9'; at++) {
        const uint64_t digit = (uint64_t)(*at - '0');
        if (total > (UINT64_MAX - digit) / BASE) {
            return false;
        }
        total = total * BASE + digit;
    }
    if (at == *text) {
        return false;
    }
    *text = at;
    *value = total;
    return true;
}

bool number_parse_unsigned(const char *text, uint64_t *value)
{
    return number_scan(&text, value) && *text == '\0';
}

bool number_parse(const char *text, int64_t low, int64_t high, int64_t *value)
{
    const bool negative = *text == '-';
    if (negative || *text == '+') {
        text++;
    }
    uint64_t size = 0;
    if (!number_parse_unsigned(text, &size) || size > INT64_MAX) {
        return false;
    }
    const int64_t number = negative ? -(int64_t)size : (int64_t)size;
    if (number < low || number > high) {
        return false;
    }
    *value = number;
    return true;
}

bool number_parse_int(const char *text, int low, int high, int *value)
{
    int64_t number = 0;
    if (!number_parse(text, low, high, &number)) {
        return false;
    }
    *value = (int)number;
    return true;
}

int number_hex_digit(char digit)
{
    static const char digits[] = "0123456789abcdef";
    const char *found = digit != '\0' ? strchr(digits, tolower((unsigned char)digit)) : NULL;
    return found != NULL ? (int)(found - digits) : -1;
}

struct numeral number_plain(int64_t value)
{
    struct numeral numeral;
    snprintf(numeral.text, sizeof numeral.text, "%" PRId64, value);
    return numeral;
}

struct numeral number_grouped(int64_t value)
{
    const struct numeral plain = number_plain(value);
    struct numeral grouped = {{0}};
    char *out = grouped.text;
    const char *digit = plain.text;
    for (size_t left = strlen(plain.text); left > 0; left--, digit++) {
        *out++ = *digit;
        if (*digit != '-' && left > 1 && left % GROUP_DIGITS == 1) {
            *out++ = ',';
        }
    }
    return grouped;
}

struct numeral number_seconds(millis time)
{
    assert(time >= 0);
    struct numeral numeral;
    snprintf(numeral.text, sizeof numeral.text, "%" PRId64 ".%03d", time / MILLIS_PER_SECOND,
             (int)(time % MILLIS_PER_SECOND));
    return numeral;
}

struct numeral number_clock(millis time, int decimals)
{
    assert(time >= 0 && decimals >= 0 && decimals <= MILLIS_DIGITS);
    const int64_t seconds = time / MILLIS_PER_SECOND;
    struct numeral numeral;
    const int length = snprintf(numeral.text, sizeof numeral.text, "%" PRId64 ":%02d.%03d",
                                seconds / SECONDS_PER_MINUTE, (int)(seconds % SECONDS_PER_MINUTE),
                                (int)(time % MILLIS_PER_SECOND));
    const int unwanted = decimals > 0 ? MILLIS_DIGITS - decimals : MILLIS_DIGITS + 1;
    numeral.text[length - unwanted] = '\0';
    return numeral;
}
