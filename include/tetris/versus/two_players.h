/* A match between two people at one keyboard, each with a fixed set of keys. */
#ifndef TETRIS_VERSUS_TWO_PLAYERS_H
#define TETRIS_VERSUS_TWO_PLAYERS_H

struct session;

/* Shows the keys, and starts the match if the players agree. */
void two_players_open(struct session *session);

#endif
