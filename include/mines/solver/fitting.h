/*
 * Lays mines under a position so that all its numbers are right. It settles one doubtful cell at a
 * time by its odds, so where those are exact every layout that fits is equally likely.
 */
#ifndef MINES_SOLVER_FITTING_H
#define MINES_SOLVER_FITTING_H

#include "base/random.h"
#include "mines/rules/minemap.h"
#include "mines/solver/no_guess.h"
#include "mines/solver/solver.h"

struct fitting {
    struct solver solver;
    struct random random;
    int frontier; /* the doubtful cells beside numbers, at first */
    bool chosen;  /* some cell has been settled by chance */
    enum search state;
};

/* `sight` is untrusted: perhaps no layout fits it. */
struct fitting *fitting_create(const struct sight *sight, struct random random);
void fitting_destroy(struct fitting *fitting);

/* These three are as in no_guess.h. */
enum search fitting_advance(struct fitting *fitting, long steps);
int fitting_percent(const struct fitting *fitting);
bool fitting_result(const struct fitting *fitting, struct minemap *map, struct error *error);

#endif
