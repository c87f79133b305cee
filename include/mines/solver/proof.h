/*
 * Why a cell is certain. A proof stands on what the player sees: its numbers, the cells and flags
 * around them, and the total of mines if it says so. Every flag in the sight must be right.
 */
#ifndef MINES_SOLVER_PROOF_H
#define MINES_SOLVER_PROOF_H

#include <stdbool.h>

#include "mines/solver/pattern.h"

/* Something that the solver has proved. */
struct claim {
    struct point cell;
    bool mined;
};

/* A zeroed struct is safe to free. */
struct proof {
    struct claim claim;
    enum pattern pattern; /* these three are as in a struct match */
    enum pattern shape;
    struct point *numbers;
    int count;
};

/*
 * The simplest proof that a step budget finds for any of `claims`, of which there is at least one.
 * Among equals it favours a safe cell, and then the earlier claims.
 */
struct proof proof_find(const struct sight *sight, const struct claim *claims, int count);

void proof_free(struct proof *proof);

#endif
