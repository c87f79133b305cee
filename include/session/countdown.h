/* The seconds before a game starts by itself: alone, in a match, in a room or against a ghost. */
#ifndef SESSION_COUNTDOWN_H
#define SESSION_COUNTDOWN_H

#include <stdbool.h>

#include "base/millis.h"

struct countdown {
    millis length;
    millis ends_at; /* in real time; NEVER while a pause or a menu holds it back */
};

/* A countdown that was `held` starts again from the top. Returns whether it has run out. */
bool countdown_advance(struct countdown *countdown, millis now, bool held);
/* The seconds to show, which are 0 once it has run out. */
int countdown_left(struct countdown countdown, millis now);
/* When that number next changes, or NEVER. */
millis countdown_deadline(struct countdown countdown, millis now);

#endif
