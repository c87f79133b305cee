/* Puts an activity's question to the player before a request loses the current game. */
#ifndef SCREENS_CONFIRM_LEAVE_H
#define SCREENS_CONFIRM_LEAVE_H

#include "session/session.h"

/*
 * True if the request must not go ahead now, and then the player has been asked or told. If they
 * agree it is posted again as confirmed, without any seats or activity.
 */
bool confirm_leave(struct session *session, const struct request *request);

#endif
