/* A rival's well at a glance: a column for each square, and a row for every two. */
#ifndef TETRIS_VIEW_SMALL_WELL_H
#define TETRIS_VIEW_SMALL_WELL_H

#include "tetris/rules/state.h"
#include "ui/canvas.h"
#include "ui/look.h"

enum {
    SMALL_WELL_WIDTH = WELL_WIDTH + 2,
    SMALL_WELL_HEIGHT = WELL_DEPTH / 2
};

/* From its top left corner, between two walls in the style `wall`. */
void small_well_draw(const struct tetris *game, const struct look *look, struct canvas *canvas,
                     struct point corner, struct style wall);

#endif
