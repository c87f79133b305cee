/* What cmines adds to a replay: a cursor that follows the moves, the odds, and the guesses. */
#ifndef MINES_REPLAY_H
#define MINES_REPLAY_H

#include "screens/viewer/playback.h"

extern const struct game_replay mines_replay;

#endif
