/* The time to beat, for the side panel. */
#ifndef MINES_RECORDS_BEST_TIME_H
#define MINES_RECORDS_BEST_TIME_H

#include <stdbool.h>

#include "base/millis.h"

struct session;

/* A zeroed struct knows of none. */
struct best_time {
    bool stale;
    bool known;
    millis time;
};

/* Reads the hall of fame if it is stale and the panel shows. Returns whether it did. */
bool best_time_think(struct best_time *best, const struct session *session);

#endif
