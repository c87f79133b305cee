/* What ctetris adds to a replay: its effects, the record that it ran against, and the review. */
#ifndef TETRIS_SCREENS_REPLAY_H
#define TETRIS_SCREENS_REPLAY_H

#include "screens/viewer/playback.h"

extern const struct game_replay tetris_replay;

#endif
