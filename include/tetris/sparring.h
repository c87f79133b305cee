/* A match against the bot. */
#ifndef TETRIS_SPARRING_H
#define TETRIS_SPARRING_H
#include "app/app.h"
#include "tetris/pilot.h"

#define HEADER_STRENGTH "strength" /* present if the rival is the bot */

/* Whether the game in hand is ready, and would start as a match. */
bool sparring_is_next(const struct app *app);
/* Begins a match by the header of the game in hand, at the chosen strength. */
void sparring_begin(struct app *app);

/* Lets `pilot` think or move at `seat` while the game in hand runs. Returns when to go on. */
millis sparring_drive(const struct app *app, struct pilot *pilot, struct seat *seat);

#endif
