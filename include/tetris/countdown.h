/* Starts a game, at once or after its mode's countdown, during which app->match.starting is set. */
#ifndef TETRIS_COUNTDOWN_H
#define TETRIS_COUNTDOWN_H

#include "app/app.h"

struct countdown {
    millis ends_at; /* in real time; NEVER while a pause or a menu holds it back */
};

/* Sets the game that is ready going, or a new one if the last is over. */
void tetris_countdown_begin(struct app *app);
/* Takes `time` off a countdown that is running. */
void tetris_countdown_shorten(struct app *app, millis time);
/* Counts down to the game that is ready, whatever it is part of. */
void tetris_countdown_start(struct app *app);
/* Returns when the number next changes, or NEVER. */
millis tetris_countdown_tick(struct app *app);
/* The seconds to show, or 0 if there is no countdown. */
int tetris_countdown_left(const struct app *app);

#endif
