/* The Mine map: the solution of the field in play. */
#ifndef MINES_SCREENS_MINE_MAP_H
#define MINES_SCREENS_MINE_MAP_H

#include "session/session.h"

/* Deals the mines if they have not been dealt, and makes a game that is not over unranked. */
void mines_map_open(struct session *session, struct point cursor);

#endif
