/* The whole solver behind two calls: what is certain, and which cell to open next. */
#ifndef MINES_SOLVER_SOLVER_H
#define MINES_SOLVER_SOLVER_H

#include <stdbool.h>

#include "base/geometry.h"
#include "mines/rules/grid.h"
#include "mines/solver/knowledge.h"
#include "mines/solver/odds.h"

struct solver {
    struct knowledge knowledge; /* feed it with knowledge_open as cells are opened */
    struct odds odds;           /* as of the last solver_study */
    long step_limit;            /* for one computation of the odds; ODDS_STEPS_QUICK at first */
    bool opening;               /* the first click is known to open an area; false at first */
    struct guesser *guesser;
};

/* The cell that the solver would open. */
struct advice {
    int spot;      /* NO_SPOT if nothing is left to open, or the position is impossible */
    double chance; /* of a mine there */
    bool certain;  /* it is proved safe */
    bool exact;    /* `chance` is no estimate */
};

void solver_create(struct solver *solver, struct size size, int mines);
void solver_read(struct solver *solver, const struct sight *sight);
void solver_free(struct solver *solver);

/* Proves all that can be proved, and leaves solver->odds true for the knowledge that results. */
enum accuracy solver_study(struct solver *solver);
/* A cell that is certainly safe, found with as little work as possible; or NO_SPOT. */
int solver_find_safe(struct solver *solver);
/*
 * A safe cell if there is one, and otherwise the guess most likely to win the game, which is not
 * always the safest. Choosing a guess has a step budget of its own, of some tens of milliseconds.
 */
struct advice solver_advise(struct solver *solver);

#endif
