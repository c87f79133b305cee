/* What to do next in a game that is not over. */
#ifndef MINES_SOLVER_NEXT_MOVE_H
#define MINES_SOLVER_NEXT_MOVE_H
#include <stdbool.h>

#include "base/geometry.h"
#include "mines/rules/grid.h"

enum next_move_kind {
    NEXT_WRONG_FLAG, /* a flag on a safe cell */
    NEXT_SAFE,
    NEXT_MINE, /* one that has no flag */
    NEXT_GUESS,
    NEXT_NOTHING, /* only mines are left, which no game goes on to */
};

struct next_move {
    enum next_move_kind kind;
    struct point cell;
    double chance; /* of a mine under a guess */
    bool exact;    /* if not, that is an estimate, and a certain move may have been missed */
};

/* The cell that is likeliest to win the game, where none is safe. */
struct next_move next_move_guess(const struct sight *sight);

/* The certain move of any kind that is closest to `near`, or else the best guess. */
struct next_move next_move_nearest(const struct sight *sight, struct point near);
/* Where to start on a field not yet dealt, if the first click is safe or an `opening`. */
struct next_move next_move_first(const struct sight *sight, bool opening);

#endif
