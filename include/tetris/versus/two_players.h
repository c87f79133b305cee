/* A match between two people at one keyboard, each with a fixed set of keys. */
#ifndef TETRIS_VERSUS_TWO_PLAYERS_H
#define TETRIS_VERSUS_TWO_PLAYERS_H

#include "tetris/versus/match.h"
#include "ui/event.h"

/* Shows the keys, and then begins the match. */
void two_players_open(struct match *match, struct session *session);

/* Takes the keys of both players while such a match is under way. */
bool two_players_intercept(struct match *match, struct session *session, const struct event *event);

#endif
