/*
 * What a program does for a visitor of the arcade: it goes where the ticket says, lets others
 * watch, and ends when the errand does or the visitor is idle. Without a ticket, none of these
 * does anything.
 */
#ifndef APP_ERRAND_H
#define APP_ERRAND_H

#include <stdbool.h>

#include "session/session.h"
#include "store/broadcast.h"

struct errand {
    bool under_way;   /* it is one that has an end, which has not come */
    millis active_at; /* the visitor's last key or click */
    struct broadcast broadcast;
};

/* Call it when the first game is up. It reads files. */
void errand_begin(struct errand *errand, struct session *session);
/* Call it after the game's tick. Returns as that does. */
millis errand_tick(struct errand *errand, struct session *session);
/* Call it after each frame. */
void errand_broadcast(struct errand *errand, const struct session *session);

#endif
