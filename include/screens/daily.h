/* The daily challenge: its game, and the dialog with the player's result and streak. */
#ifndef SCREENS_DAILY_H
#define SCREENS_DAILY_H

#include <stdbool.h>

struct session;

/* Starts today's. */
void daily_play(struct session *session);
/* Right after the game, `unasked`, it also has the line of result printed at exit. */
void daily_open(struct session *session, bool unasked);

#endif
