#include "tetris/rules/gravity.h"

#include "base/millis.h"
#include "base/number.h"

/* In milliseconds. */
enum {
    FIRST_INTERVAL = 500,
    GAIN_PER_LEVEL = 60,
    SHORTEST_INTERVAL = 100,
};

/* The base of the modern curve, in thousandths. */
enum {
    WHOLE = 1000,
    FIRST_BASE = 800,
    BASE_LOSS_PER_LEVEL = 7,
};

enum {
    NANOS_PER_SECOND = NANOS_PER_MILLI * MILLIS_PER_SECOND,
    INSTANT_ROWS_PER_SECOND = 20 * 60, /* one G is a row in a sixtieth of a second */
};

static nanos classic_interval(int levels_gained)
{
    const int interval = FIRST_INTERVAL - GAIN_PER_LEVEL * levels_gained;
    return (nanos)max_int(SHORTEST_INTERVAL, interval) * NANOS_PER_MILLI;
}

/* In whole numbers, because a log must replay alike whatever the machine's pow() rounds to. */
static nanos modern_interval(int levels_gained)
{
    const int base = FIRST_BASE - BASE_LOSS_PER_LEVEL * levels_gained;
    nanos interval = NANOS_PER_SECOND;
    for (int i = 0; i < levels_gained; i++) {
        interval = (interval * base + WHOLE / 2) / WHOLE;
    }
    return interval;
}

nanos gravity_interval(enum gravity gravity, int level)
{
    const int gained = min_int(level, GRAVITY_TOP_LEVEL) - 1;
    return gravity == GRAVITY_CLASSIC ? classic_interval(gained) : modern_interval(gained);
}

bool gravity_is_instant(nanos interval)
{
    return interval * INSTANT_ROWS_PER_SECOND <= NANOS_PER_SECOND;
}
