/* The ways into a room: --host, --join and --watch, and the same in the menus. */
#ifndef SCREENS_ROOM_ENTRANCE_H
#define SCREENS_ROOM_ENTRANCE_H

#include <stdbool.h>

#include "base/error.h"

struct room_link;
struct session;

/* `action` is ACTION_HOST, ACTION_JOIN or ACTION_WATCH_ROOM. This asks for the socket and a name.
 */
void entrance_open(struct session *session, int action);

/*
 * Asks to play in the room, and returns its link or NULL. An empty path is the usual one; with
 * NULL, nobody else can join.
 */
struct room_link *entrance_enter(struct session *session, int action, const char *path,
                                 struct error *error);

/* Opens a room that nobody else can join, with one bot in it. */
void entrance_play_bot(struct session *session);

#endif
