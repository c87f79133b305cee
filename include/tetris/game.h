/* ctetris, as the app sees it. */
#ifndef TETRIS_GAME_H
#define TETRIS_GAME_H

#include "session/game.h"

extern const struct game tetris_game;

#endif
