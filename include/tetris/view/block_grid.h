/* Draws a grid of squares at any size, in glyphs and in sprites. */
#ifndef TETRIS_VIEW_BLOCK_GRID_H
#define TETRIS_VIEW_BLOCK_GRID_H

#include <stdbool.h>

#include "base/geometry.h"
#include "tetris/view/square.h"
#include "ui/canvas.h"
#include "ui/look.h"

struct block_grid {
    const struct look *look;
    const struct square *squares; /* row by row, from the top */
    struct size size;             /* in squares */
    struct point corner;          /* on the canvas */
    int block;                    /* the size of a square, as in a layout */
};

/*
 * Whether squares of this size are bevelled, and so stand half a column to the left of their cells.
 * Half of the column before the block grid and half of its last column then keep the paper they
 * had.
 */
bool block_grid_is_bevelled(const struct look *look, int block);
void block_grid_draw(const struct block_grid *block_grid, struct canvas *canvas);

#endif
