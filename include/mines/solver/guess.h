/* Chooses a cell when none is safe. */
#ifndef MINES_SOLVER_GUESS_H
#define MINES_SOLVER_GUESS_H

#include "mines/solver/knowledge.h"
#include "mines/solver/odds.h"

struct guesser;

struct guesser *guesser_create(const struct knowledge *knowledge);
void guesser_destroy(struct guesser *guesser);

/* `odds` are those of `knowledge`, which has an unknown cell and is the same afterwards. */
int guesser_choose(struct guesser *guesser, struct knowledge *knowledge, const struct odds *odds);

#endif
