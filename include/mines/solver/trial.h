/* Asks the solver whether some of the numbers on a field are enough to settle a cell. */
#ifndef MINES_SOLVER_TRIAL_H
#define MINES_SOLVER_TRIAL_H
#include <stdbool.h>

#include "base/geometry.h"
#include "mines/rules/sight.h"

struct trial {
    const struct sight *sight;
    bool counts_mines; /* the total of mines may be used too */
    long steps_left;   /* for all the questions together */
};

/* False also if the steps do not suffice to tell. */
bool trial_settles(struct trial *trial, struct point cell, const struct point *numbers, int count);
/*
 * Drops from `numbers`, which settle `cell`, those that are not needed, the last first, for as long
 * as the steps last. Returns how many are left.
 */
int trial_shrink(struct trial *trial, struct point cell, struct point *numbers, int count);

#endif
