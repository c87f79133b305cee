/* The hard drop key, which also starts games. It is guarded against strokes that were not meant. */
#ifndef TETRIS_HARD_DROP_H
#define TETRIS_HARD_DROP_H

#include <stdbool.h>

#include "app/app.h"
#include "ui/tap_filter.h"

struct drop_key {
    struct tap_filter filter; /* used only without key releases */
    bool was_diverted;        /* by a pause or a menu, at the last tick */
};

void tetris_drop_key_press(struct app *app);
/* Call it before acting on any other key, so that a drop that was kept back comes first. */
void tetris_drop_key_interrupt(struct app *app);
/* Returns when a drop that is kept back falls due, or NEVER. */
millis tetris_drop_key_tick(struct app *app);

#endif
