/*
 * Twins are two cells side by side that no number can ever tell apart, because every cell that
 * touches only one of them is a mine. With one mine between them they are a coin toss; so are the
 * two diagonals of a square whose four outer corners are mines.
 */
#ifndef MINES_SOLVER_TWINS_H
#define MINES_SOLVER_TWINS_H

#include "mines/solver/knowledge.h"
#include "mines/solver/odds.h"

/*
 * A cell of twins that hold at most one mine, or NO_SPOT. It is safe or it must be guessed some
 * time, so opening it at once costs nothing and may tell something.
 */
int twins_forced(const struct knowledge *knowledge, const struct odds *odds);

/*
 * For each place where twins may yet arise, adds the chance of losing there to `risks`, by spot,
 * for each cell whose opening would remove the risk. `proof_check` is scratch; it returns the steps
 * taken.
 */
long twins_add_risks(struct knowledge *knowledge, const struct odds *odds, struct odds *check,
                     long step_limit, double *risks);

#endif
