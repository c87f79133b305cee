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
    SAVING_TIME = 6000        /* ms that a game has to save itself, before it is killed */
};

/*
 * Ends the player's other sessions that hold what the visitor's card asks for, and waits for them.
 * Call it before the card is published, or two sessions could end each other.
 */
void take_over(const struct visitor *visitor);

#endif
