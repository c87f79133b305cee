/* ctetris in a room: a battle in a mode with rounds, or a race in one that is ranked by time. */
#ifndef TETRIS_VERSUS_CONTEST_H
#define TETRIS_VERSUS_CONTEST_H

#include "room/contest.h"

extern const struct contest tetris_contest;

#endif
