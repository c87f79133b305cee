/* The dialogs in which a visitor gets a name, or links another key to it. */
#ifndef ARCADE_LOBBY_NAMING_H
#define ARCADE_LOBBY_NAMING_H

#include "arcade/lobby/lobby.h"

/* Asks a new key for a name, tells a keyless visitor how to get one, or gives a player a code. */
void naming_open(struct arcade_lobby *lobby, struct session *session);

#endif
