/* The replay viewer: a screen that covers the current game, which stays as it is. */
#ifndef SCREENS_VIEWER_VIEWER_H
#define SCREENS_VIEWER_VIEWER_H

#include "core/seat.h"
#include "session/session.h"

/* Its state is a struct viewer. */
extern const struct screen_type viewer_screen;

/*
 * Takes over `replay` and plays it from the start, or for a `review` stops at its first mark. It
 * reads the saved games, and refuses with a notice a replay that would give away a ranked game that
 * is being played or waits to be resumed.
 */
void viewer_open(struct session *session, struct seat *replay, bool review);

#endif
