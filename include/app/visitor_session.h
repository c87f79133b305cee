/*
 * What a program does for a visitor of the arcade: it goes where the ticket says, lets others
 * watch, and ends when the destination does or the visitor is idle. Without a ticket, none of these
 * does anything.
 */
#ifndef APP_VISITOR_SESSION_H
#define APP_VISITOR_SESSION_H

#include <stdbool.h>

#include "session/session.h"
#include "store/broadcast.h"

struct visitor_session {
    bool under_way;   /* it is one that has an end, which has not come */
    bool has_told;    /* a dialog has said why it cannot be reached */
    millis active_at; /* the visitor's last key or click */
    struct broadcast broadcast;
    struct config shipped; /* whose presets alone have leaderboards */
};

/* Call it when the first game is up. It reads files. */
void visitor_session_begin(struct visitor_session *visitor, struct session *session);
void visitor_session_end(struct visitor_session *visitor);
/* Whether the current game is ranked, but its rules or its pauses keep it off the leaderboards. */
bool visitor_session_misses_tables(const struct visitor_session *visitor,
                                   const struct session *session);
/* Call it after the game's tick. Returns as that does. */
millis visitor_session_tick(struct visitor_session *visitor, struct session *session);
/* Call it after each frame. */
void visitor_session_broadcast(struct visitor_session *visitor, const struct session *session);

#endif
