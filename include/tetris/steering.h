/* Moves the falling piece for keys that are pressed or held. */
#ifndef TETRIS_STEERING_H
#define TETRIS_STEERING_H

#include <stdbool.h>

#include "app/app.h"
#include "ui/repeat.h"

/* It follows the keys, not the game, so it carries over from one game to the next. */
struct steering {
    struct repeat shift;
    struct repeat soft_drop;
};

/* Any action but the hard drop. Before a game runs, a held key only charges. */
void tetris_steering_act(struct app *app, int action, enum stroke stroke);
/* Gives the first piece of a game what the keys that are already down ask for. */
void tetris_steering_start(struct app *app);
/* Makes the repeats that are due, and returns when the next one is, or NEVER. */
millis tetris_steering_tick(struct app *app);

#endif
