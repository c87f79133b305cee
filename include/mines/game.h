/* Minesweeper, as the app knows it. */
#ifndef MINES_GAME_H
#define MINES_GAME_H

#include "session/game.h"

extern const struct game mines_game;

#endif
