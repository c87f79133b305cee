/* When few layouts are left, searches every line of play for the move that wins most often. */
#ifndef MINES_SOLVER_ENDGAME_H
#define MINES_SOLVER_ENDGAME_H

#include "mines/solver/knowledge.h"
#include "mines/solver/odds.h"

struct endgame;

struct endgame *endgame_create(void);
void endgame_destroy(struct endgame *endgame);

/*
 * `odds` are exact, and show no safe cell. Returns NO_SPOT if the search would be too large.
 * `knowledge` is the same afterwards.
 */
int endgame_best(struct endgame *endgame, struct knowledge *knowledge, const struct odds *odds);

#endif
