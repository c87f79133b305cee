/*
 * The falling piece between its entry and its lock: gravity and the lock delay. Only the rules call
 * these, and only on a running game.
 */
#ifndef TETRIS_RULES_FALLING_H
#define TETRIS_RULES_FALLING_H

#include <stdbool.h>

#include "base/millis.h"
#include "tetris/rules/state.h"

/* Makes `piece`, which fits, the falling one. */
void falling_begin(struct tetris *game, struct piece piece);

/* The player's movements. Each returns false, and changes nothing, if there is no room. */
bool falling_shift(struct tetris *game, int columns);
bool falling_turn(struct tetris *game, enum turn turn);
/* Moves the piece down by up to `rows`, and returns by how many. */
int falling_drop(struct tetris *game, int rows);

void falling_switch_gravity(struct tetris *game);

/* When the piece next falls or locks by itself, or NEVER. */
millis falling_deadline(const struct tetris *game);
/* Lets time pass, no further than the deadline. Returns whether the piece must now lock. */
bool falling_advance(struct tetris *game, millis time);
/* Whether the piece is at rest with no moves left, and so must lock. */
bool falling_is_spent(const struct tetris *game);

#endif
