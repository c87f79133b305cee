/* The hint on screen: a move, the numbers that prove it, and the reason in words. */
#ifndef MINES_AIDS_HINT_H
#define MINES_AIDS_HINT_H
#include <stdbool.h>

#include "app/app.h"
#include "base/buffer.h"
#include "mines/aids/position_key.h"
#include "mines/solver/next_move.h"
#include "mines/solver/proof.h"
#include "mines/view/tiles.h"

struct hint {
    struct position_key stamp; /* it shows for as long as this is the position */
    struct next_move move;
    struct proof proof;
    bool *proves; /* for each cell, whether it is one of the proof's numbers */
};

/* Finds a hint and takes the cursor there. */
void hint_give(struct app *app);
void hint_free(struct hint *hint);

bool hint_shows(const struct app *app);
/* These two are for a hint that shows. */
void hint_annotate(const struct app *app, struct point cell, struct tile_note *note);
void hint_write(const struct app *app, struct buffer *move, struct buffer *reason);

#endif
