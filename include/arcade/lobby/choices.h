/* What choosing a row of the lobby does. */
#ifndef ARCADE_LOBBY_CHOICES_H
#define ARCADE_LOBBY_CHOICES_H

#include "arcade/lobby/lobby.h"

void lobby_choose(struct arcade_lobby *lobby, struct session *session, struct lobby_place place);

#endif
