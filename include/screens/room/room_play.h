/*
 * The activity of being in a room. It seats the player for each round, keeps the replay, and
 * decides whether they see their own game, somebody else's or the waiting room.
 */
#ifndef SCREENS_ROOM_ROOM_PLAY_H
#define SCREENS_ROOM_ROOM_PLAY_H

#include "session/room_link.h"
#include "session/session.h"

/* Takes over `link`. */
void room_play_start(struct session *session, struct room_link *link);
/* That of the room that the player is in, or NULL. */
struct room_link *room_play_link(const struct session *session);

#endif
