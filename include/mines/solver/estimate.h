/* Rough odds in a time that grows only with the frontier, for when exact ones cost too much. */
#ifndef MINES_SOLVER_ESTIMATE_H
#define MINES_SOLVER_ESTIMATE_H

#include "mines/solver/knowledge.h"
#include "mines/solver/odds.h"

/* Fills in the chances for odds->frontier and the cells outside it. None is 0 or 1. */
void estimate_odds(struct odds *odds, const struct knowledge *knowledge);

#endif
