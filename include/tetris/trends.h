/* What the statistics of ctetris draw beside results: pace and finesse. */
#ifndef TETRIS_TRENDS_H
#define TETRIS_TRENDS_H

#include "session/record_stats.h"

extern const struct game_trends tetris_trends;

#endif
