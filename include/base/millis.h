/* Time, in whole milliseconds. */
#ifndef BASE_MILLIS_H
#define BASE_MILLIS_H

#include <stdint.h>

typedef int64_t millis;

enum {
    MILLIS_PER_SECOND = 1000,
    SECONDS_PER_MINUTE = 60,
    SECONDS_PER_HOUR = 60 * SECONDS_PER_MINUTE,
    SECONDS_PER_DAY = 24 * SECONDS_PER_HOUR
};

/* The deadline of something that is waiting for nothing. */
#define NEVER INT64_MAX

static inline millis earliest(millis a, millis b)
{
    return a < b ? a : b;
}

#endif
