/* How fast pieces fall. */
#ifndef TETRIS_RULES_GRAVITY_H
#define TETRIS_RULES_GRAVITY_H

#include "base/millis.h"

/* The time from one downward step to the next, at a level from 1. */
millis gravity_interval(int level);

#endif
