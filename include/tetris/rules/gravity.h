/* How fast pieces fall. */
#ifndef TETRIS_RULES_GRAVITY_H
#define TETRIS_RULES_GRAVITY_H

#include <stdbool.h>
#include <stdint.h>

/* At the higher levels a row takes a fraction of a millisecond, so these times are finer. */
typedef int64_t nanos;

enum {
    NANOS_PER_MILLI = 1000000,
    GRAVITY_TOP_LEVEL = 20, /* no level is faster */
};

enum gravity {
    GRAVITY_CLASSIC, /* half a second a row, and 60 ms less each level, down to 100 ms */
    GRAVITY_MODERN,  /* (0.8 - 0.007 (level - 1)) ^ (level - 1) seconds a row */
};

/* The time from one downward step to the next, at a level from 1. */
nanos gravity_interval(enum gravity gravity, int level);
/* 20G or more: a piece is on the stack as soon as it enters or moves. */
bool gravity_is_instant(nanos interval);

#endif
