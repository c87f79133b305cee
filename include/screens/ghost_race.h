/* The start and the end of a race against the ghost of a replay. */
#ifndef SCREENS_GHOST_RACE_H
#define SCREENS_GHOST_RACE_H

#include "base/millis.h"

struct session;

/* Starts a race against the session's ghost, or starts it again. */
void ghost_race_start(struct session *session);
/* Moves the ghost on, and opens the result once the game is over. Returns as a game's `tick` does.
 */
millis ghost_race_tick(struct session *session);

#endif
