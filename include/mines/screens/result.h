/* The dialog with the figures of a finished game, and the board's ID. */
#ifndef MINES_SCREENS_RESULT_H
#define MINES_SCREENS_RESULT_H

#include "mines/rules/stats.h"
#include "session/session.h"

/* Before the game is over it only says to wait, for the ID would give the mines away. */
void mines_result_open(struct session *session, const struct mines_stats *stats);

#endif
