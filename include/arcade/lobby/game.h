/*
 * The lobby as the app sees it: a game with no play, whose front is a struct arcade_lobby that the
 * caller owns.
 */
#ifndef ARCADE_LOBBY_GAME_H
#define ARCADE_LOBBY_GAME_H

#include "session/game.h"

extern const struct game lobby_game;

#endif
