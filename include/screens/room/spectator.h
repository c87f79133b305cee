/* Watching a room's round: one seat is followed, and drawn as if it were played here. */
#ifndef SCREENS_ROOM_SPECTATOR_H
#define SCREENS_ROOM_SPECTATOR_H

#include <stdbool.h>

#include "session/session.h"

/* A zeroed struct is not watching. */
struct spectator {
    void *front; /* one of its own, which is only ever drawn */
    int followed;
    bool was_in; /* that seat, when it was last looked at */
    bool chosen; /* it has yet to be shown to the front */
};

/* The bottom row. */
extern const struct key_hint spectator_hints[];

void spectator_start(struct spectator *spectator, const struct session *session);
void spectator_stop(struct spectator *spectator, const struct session *session);

struct scene spectator_scene(const struct spectator *spectator, const struct session *session);
/* Moves on from a seat that goes out. Returns as a game's `tick` does. */
millis spectator_tick(struct spectator *spectator, const struct session *session);
/* Takes the keys and clicks that choose whom to follow. */
bool spectator_handle(struct spectator *spectator, const struct session *session,
                      const struct event *event, int action);

#endif
