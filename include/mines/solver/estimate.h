/* Rough odds in a time that grows only with the frontier, for when exact ones cost too much. */
#ifndef MINES_SOLVER_ESTIMATE_H
#define MINES_SOLVER_ESTIMATE_H

#include "mines/solver/knowledge.h"

struct estimate {
    const struct spot_list *frontier;
    double *chances; /* by spot, for the cells of the frontier */
    double outside_chance;
    int outside_count; /* the other unknown cells */
};

/* Fills in the chances for the frontier and the cells outside it. None is 0 or 1. */
void estimate_odds(struct estimate *odds, const struct knowledge *knowledge);

#endif
