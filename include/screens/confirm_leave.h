/* Asks before a request takes the player out of a room, or gives up the daily challenge. */
#ifndef SCREENS_CONFIRM_LEAVE_H
#define SCREENS_CONFIRM_LEAVE_H

#include "session/session.h"

/* If the player agrees, `request`, which holds no seats, is posted again as confirmed. */
void confirm_leave_open(struct session *session, const struct request *request);
/* While it is, the key that quits does so without asking again. */
bool confirm_leave_is_open(const struct session *session);

/* Opens the question if the request would give up a first attempt, and says whether it did. */
bool confirm_giving_up(struct session *session, const struct request *request);

#endif
