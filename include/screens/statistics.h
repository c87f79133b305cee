/* Charts of the latest results and of the win rate, one table at a time. */
#ifndef SCREENS_STATISTICS_H
#define SCREENS_STATISTICS_H
#include "session/session.h"

/* Opens on the table of the current game. */
void statistics_open(struct session *session);

#endif
