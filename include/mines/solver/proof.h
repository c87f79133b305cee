/*
 * Why a cell is certain. A proof stands on what the player sees: its numbers, which of their
 * neighbours are covered, and the total of mines if it says so. It never leans on a flag.
 */
#ifndef MINES_SOLVER_PROOF_H
#define MINES_SOLVER_PROOF_H
#include <stdbool.h>

#include "base/geometry.h"
#include "mines/rules/grid.h"

/* The simplest first. */
enum proof_kind {
    PROOF_ONE_NUMBER,
    PROOF_TWO_NUMBERS, /* the first touches the cell, and the second does not */
    PROOF_SEVERAL_NUMBERS,
    PROOF_MINE_COUNT, /* the numbers together with the total of mines */
};

/* A zeroed struct is safe to free. */
struct proof {
    enum proof_kind kind;
    struct point cell;
    struct point *numbers;
    int count;
};

/*
 * The simplest proof that a step budget finds for any of `cells`, favouring the earlier ones. There
 * is at least one, and the solver has proved them all to be mines, or all safe.
 */
struct proof proof_find(const struct sight *sight, const struct point *cells, int count,
                        bool mined);
void proof_free(struct proof *proof);

#endif
