/*
 * Guesses that have to be made some day. A player who opened every safe cell first would come back
 * to the same choice, so such a guess is no mistake even while safe cells remain.
 */
#ifndef MINES_SOLVER_UNAVOIDABLE_H
#define MINES_SOLVER_UNAVOIDABLE_H

#include <stdbool.h>

#include "mines/solver/forecast.h"

/*
 * Whether nothing that could ever be learnt without a guess nearby would settle `cell`. If so,
 * `safest` becomes the least risky of the cells that are tied to it. It looks at a few dozen cells,
 * and says no if those are not enough to tell.
 */
bool guess_is_unavoidable(const struct sight *sight, const struct forecast *forecast,
                          struct point cell, struct point *safest);

#endif
