/* The hint on screen: a move, the numbers that prove it, and the reason in words. */
#ifndef MINES_AIDS_HINT_H
#define MINES_AIDS_HINT_H

#include <stdbool.h>

#include "base/buffer.h"
#include "mines/aids/position_key.h"
#include "mines/solver/next_move.h"
#include "mines/solver/proof.h"
#include "mines/view/layout.h"
#include "mines/view/tile_design.h"

struct hint {
    struct position_key key; /* it shows for as long as this is the position */
    struct next_move move;
    struct proof proof;
    bool *proves; /* for each cell, whether it is one of the proof's numbers */
};

/* Finds a hint and takes the cursor there. */
void hint_give(struct hint *hint, struct cursor *cursor, const struct scene *scene);
void hint_free(struct hint *hint);
bool hint_shows(const struct hint *hint, const struct scene *scene);

/* These two are for a hint that shows. */
void hint_annotate(const struct hint *hint, const struct scene *scene, struct point cell,
                   struct tile_note *note);
void hint_write(const struct hint *hint, const struct scene *scene, struct buffer *move,
                struct buffer *reason);

#endif
