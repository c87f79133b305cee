/* Watching a room's round: whom the follower shows, and how the watcher chooses another. */
#ifndef SCREENS_ROOM_SPECTATOR_H
#define SCREENS_ROOM_SPECTATOR_H

#include <stdbool.h>

#include "room/client.h"
#include "session/follower.h"
#include "session/session.h"

/* A zeroed struct is not watching, and follower_close makes it so. */
struct spectator {
    struct follower follower;
    bool was_in; /* the followed seat, when it was chosen */
};

/* The bottom row. */
extern const struct key_hint spectator_hints[];

void spectator_start(struct spectator *spectator, const struct game *game,
                     const struct room_client *client);
/* While the round is `running`, it moves on from a seat that goes out. Returns as a `tick` does. */
millis spectator_tick(struct spectator *spectator, const struct session *session, bool running);
/* Takes the keys and clicks that choose whom to follow. */
bool spectator_handle(struct spectator *spectator, const struct session *session,
                      const struct event *event, int action);

#endif
