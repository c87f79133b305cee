/*
 * A stay in a room. It seats the player for each round, keeps the replay, and decides whether they
 * see their own game, somebody else's or the lobby.
 */
#ifndef APP_VISIT_H
#define APP_VISIT_H

#include <stdbool.h>

#include "cli/arguments.h"
#include "screens/room/spectator.h"

/* A zeroed struct is ready for a room. */
struct visit {
    struct spectator spectator;
    int number;        /* of the latest round that has been dealt with */
    unsigned revision; /* likewise, of the roster */
    millis out_at;     /* when the player's part in that round ended, or NEVER */
    millis over_at;    /* when the round did */
    struct error news; /* that is in the notice... */
    millis news_ends;  /* ...until this time */
};

/* Goes into the room that the command line names, if any. A failure ends the program. */
void visit_launch(struct session *session, const struct arguments *arguments);

/* These two come before and after the game's tick. The second returns as that does. */
void visit_receive(struct visit *visit, struct session *session);
millis visit_send(struct visit *visit, struct session *session);

/* Sets the terms of a seat that has come with ORIGIN_ROOM. */
void visit_set_terms(struct session *session);
/* Leaves the room, if there is one. */
void visit_end(struct visit *visit, struct session *session, bool exiting);

bool visit_is_watching(const struct visit *visit);
/* What is on show: the session's scene, or the spectator's. */
struct scene visit_scene(const struct visit *visit, const struct session *session);
/* Whether the game may have input: always, but in a room only for a seat that is still in. */
bool visit_lets_play(const struct session *session);

#endif
