/* The hall of fame, one table at a time, and its Reset. */
#ifndef SCREENS_HALL_OF_FAME_H
#define SCREENS_HALL_OF_FAME_H
#include "session/session.h"

/* Opens on the table of the current game. */
void hall_of_fame_open(struct session *session);

#endif
