/* A race against a replay, which plays the other seat of a round of two. */
#ifndef SCREENS_GHOST_RACE_H
#define SCREENS_GHOST_RACE_H

#include "session/session.h"

/* Takes over `replay`. */
void ghost_race_start(struct session *session, struct seat *replay);

#endif
