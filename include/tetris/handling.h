/* The player's handling settings, as timings for held keys. */
#ifndef TETRIS_HANDLING_H
#define TETRIS_HANDLING_H

#include "base/millis.h"
#include "store/config.h"
#include "ui/repeat.h"

enum {
    SLOWEST_SOFT_DROP_BASE = 1000 /* ms a row: a soft drop needs a pace even without gravity */
};

struct repeat_timing tetris_shift_timing(const struct config *config);
/* `gravity` is the time that a piece takes to fall one row by itself. */
struct repeat_timing tetris_soft_drop_timing(const struct config *config, millis gravity);

#endif
