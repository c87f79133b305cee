/*
 * A link that dies silently leaves a session behind, which holds the player's game for minutes.
 * Nothing tells it from a living one, so the latest session to ask for a game gets it.
 */
#ifndef ARCADE_TAKEOVER_H
#define ARCADE_TAKEOVER_H

#include <signal.h>

#include "arcade/visitor.h"

enum {
    TAKEOVER_SIGNAL = SIGURG, /* tells a session to end; any other process ignores it */
    SAVING_TIME = 1200        /* ms that a game has to save itself, before it is killed */
};

/*
 * Ends the player's other sessions that hold what the visitor's status asks for, waits for them,
 * and says whether there were any. Call it before the status is published, or two could end each
 * other.
 */
bool take_over_game(const struct visitor *visitor);
/* If the key is at its limit of sessions, ends the one that has been silent longest, if any. */
void take_over_place(const struct visitor *visitor, int sessions_per_key);

#endif
