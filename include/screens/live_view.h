/* Watching another visitor of the arcade as they play, from game to game. */
#ifndef SCREENS_LIVE_VIEW_H
#define SCREENS_LIVE_VIEW_H

struct session;

/* Follows the broadcast that the session's ticket names. */
void live_view_open(struct session *session);

#endif
