/* What to do next in a game that is not over. */
#ifndef MINES_SOLVER_HINT_H
#define MINES_SOLVER_HINT_H
#include <stdbool.h>

#include "base/geometry.h"
#include "mines/rules/sight.h"
#include "mines/solver/proof.h"

/* The most urgent first. */
enum tip_kind {
    TIP_WRONG_FLAG, /* a flag on a safe cell */
    TIP_SAFE,
    TIP_MINE, /* one that has no flag */
    TIP_GUESS,
};

struct tip {
    enum tip_kind kind;
    struct point cell;
    double chance; /* of a mine under a guess */
    bool exact;    /* if not, that is an estimate, and a certain move may have been missed */
};

/* The most urgent kind of move; of those, the simplest to prove, and then the closest to `near`. */
struct tip hint_explain(const struct sight *sight, struct point near, struct proof *proof);
/* The certain move of any kind that is closest to `near`, or else the best guess. */
struct tip hint_nearest(const struct sight *sight, struct point near);
/* Where to start on a field not yet dealt, if the first click is safe or an `opening`. */
struct tip hint_first(const struct sight *sight, bool opening);

#endif
