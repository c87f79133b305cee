/* A room between its rounds: who is there, who is ready, and the owner's choices. */
#ifndef SCREENS_ROOM_WAITING_ROOM_H
#define SCREENS_ROOM_WAITING_ROOM_H

#include <stdbool.h>

struct room_link;
struct session;

/* It closes when a round begins. `after_round` drops the keys that were meant for the game. */
void waiting_room_open(struct session *session, struct room_link *link, bool after_round);

#endif
