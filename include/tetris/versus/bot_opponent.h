/* A match against the bot. */
#ifndef TETRIS_VERSUS_BOT_OPPONENT_H
#define TETRIS_VERSUS_BOT_OPPONENT_H
#include "app/app.h"
#include "tetris/bot/player.h"

#define HEADER_STRENGTH "strength" /* present if the opponent is the bot */

/* Whether the current game is ready, and would start as a match. */
bool sparring_is_next(const struct app *app);
/* Begins a match by the header of the current game, at the chosen strength. */
void sparring_begin(struct app *app);

/* Lets `pilot` think or move at `seat` while the current game runs. Returns when to go on. */
millis sparring_drive(const struct app *app, struct bot_player *bot, struct seat *seat);

#endif
