/* Asks the solver whether some of the numbers on a field are enough to settle a cell. */
#ifndef MINES_SOLVER_PROOF_CHECK_H
#define MINES_SOLVER_PROOF_CHECK_H
#include <stdbool.h>

#include "base/geometry.h"
#include "mines/rules/grid.h"

struct proof_check {
    const struct sight *sight; /* of numbers, covered cells and flags that are right */
    bool counts_mines;         /* the total of mines may be used too */
    long steps_left;           /* for all the questions together */
};

/* False also if the steps do not suffice to tell. */
bool proof_check_settles(struct proof_check *check, struct point cell, const struct point *numbers,
                         int count);
/*
 * Drops from `numbers`, which settle `cell`, those that are not needed, the last first, for as long
 * as the steps last. Returns how many are left.
 */
int proof_check_shrink(struct proof_check *check, struct point cell, struct point *numbers,
                       int count);

#endif
