/* A room between its rounds: who is there, who is ready, and the owner's choices. */
#ifndef SCREENS_ROOM_LOBBY_H
#define SCREENS_ROOM_LOBBY_H

#include <stdbool.h>

struct session;

/* It closes itself when a round begins. `after_round` keeps keys that were meant for the game from
 * it. */
void lobby_open(struct session *session, bool after_round);

#endif
