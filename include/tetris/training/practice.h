/* The ways in which practice bends a game: going back, and going on after a loss. */
#ifndef TETRIS_TRAINING_PRACTICE_H
#define TETRIS_TRAINING_PRACTICE_H
#include <stdbool.h>

#include "base/error.h"
#include "core/header.h"
#include "core/seat.h"

/* Goes back to when the last piece to lock appeared. Gravity stays as it is now. */
void practice_undo(struct seat *seat);
/*
 * Starts `seat` as an unranked, running game of practice from the position of `lost`, under the
 * same rules but with no goal, and with room made at the top. Fails as seat_start does.
 */
bool practice_continue(struct seat *seat, const struct seat *lost, struct error *error);

#endif
