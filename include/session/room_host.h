/*
 * The process of a room: room/server.h on sockets. It is nobody's child, so it outlives its
 * founder, and it ends when the last person has gone.
 */
#ifndef SESSION_ROOM_HOST_H
#define SESSION_ROOM_HOST_H

#include <stdbool.h>

#include "base/random.h"
#include "room/room_rules.h"

/*
 * Opens a room at `path`, or with NULL one that nobody else can join. `setup` and `entropy` are
 * as for room_server_create. The founder gets a `socket` that is connected to it.
 */
bool room_host_start(const struct room_rules *room_rules, const struct header *setup,
                     entropy_source *entropy, const char *path, int *socket, struct error *error);

#endif
