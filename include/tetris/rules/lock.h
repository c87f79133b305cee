/*
 * From one piece to the next: locking, clearing, garbage, entry, and the ways that they end a game.
 * Only the rules call these.
 */
#ifndef TETRIS_RULES_LOCK_H
#define TETRIS_RULES_LOCK_H

#include <stdbool.h>

#include "tetris/rules/state.h"

/* Locks the falling piece where it is and, unless that ends the game, brings in the next. */
void lock_piece(struct tetris *game, bool by_timer, unsigned *effects);
/* Brings in a piece of this kind as the falling one, or tops out. */
void lock_bring_in(struct tetris *game, enum block kind, unsigned *effects);
/* Raises as much garbage as the mode keeps in the well. False if that is a top-out. */
bool lock_refill_garbage(struct tetris *game);

#endif
