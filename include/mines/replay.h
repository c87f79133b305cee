/* What cmines adds to a replay: a cursor that follows the moves, the odds, and the guesses. */
#ifndef MINES_REPLAY_H
#define MINES_REPLAY_H

#include "mines/front.h"
#include "screens/viewer/playback.h"

extern const struct game_replay mines_replay;

/* Keeps the cursor and the end animation up with a game that somebody else plays. */
void mines_follow_moves(struct mines_front *front, const struct scene *scene);

#endif
