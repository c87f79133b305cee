/* The part of Options in which to try the handling, and which says what the terminal reports. */
#ifndef TETRIS_TRAINING_HANDLING_TEST_H
#define TETRIS_TRAINING_HANDLING_TEST_H

#include "session/screen.h"
#include "ui/held_keys.h"
#include "ui/repeat.h"

struct trial {
    struct held_keys held;
    struct repeat shift;
    struct repeat soft_drop;
    int column; /* of the block, from the middle of its track */
    int rows;   /* that the last soft drop has gone */
};

extern const struct screen_type tetris_trial_screen;

#endif
