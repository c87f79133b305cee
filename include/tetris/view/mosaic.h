/* Draws a grid of squares at any size, in glyphs and in sprites. */
#ifndef TETRIS_VIEW_MOSAIC_H
#define TETRIS_VIEW_MOSAIC_H

#include <stdbool.h>

#include "base/geometry.h"
#include "tetris/view/square.h"
#include "ui/canvas.h"
#include "ui/look.h"

struct mosaic {
    const struct look *look;
    const struct square *squares; /* row by row, from the top */
    struct size size;             /* in squares */
    struct point corner;          /* on the canvas */
    int block;                    /* the size of a square, as in a layout */
};

/*
 * Whether squares of this size are bevelled, and so stand half a column to the left of their cells.
 * Half of the column before the mosaic and half of its last column then keep the paper they had.
 */
bool mosaic_is_bevelled(const struct look *look, int block);
void mosaic_draw(const struct mosaic *mosaic, struct canvas *canvas);

#endif
