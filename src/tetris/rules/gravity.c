#include "tetris/rules/gravity.h"

#include "base/number.h"

enum {
    FIRST_INTERVAL = 500,
    GAIN_PER_LEVEL = 60,
    SHORTEST_INTERVAL = 100,
};

millis gravity_interval(int level)
{
    return max_int(SHORTEST_INTERVAL, FIRST_INTERVAL - GAIN_PER_LEVEL * (level - 1));
}
