/*
 * Pictures made of blocks, anywhere on the screen. A picture is rows of text from the top down,
 * with a newline between them: "II.T\n..TT". A piece's letter is a block of its colour, X is
 * garbage, and a point leaves what is there.
 *
 * `block` is the size of a block: so many columns wide and half as many rows tall. It is 2, 3 or a
 * larger even number, such as a layout's. 3 is only for a look whose layouts may have it.
 */
#ifndef TETRIS_VIEW_BLOCKS_H
#define TETRIS_VIEW_BLOCKS_H

#include "base/geometry.h"
#include "ui/canvas.h"
#include "ui/look.h"

/* The columns and rows that it takes. */
struct size tetris_blocks_size(int block, const char *picture);
/* From its top left corner. */
void tetris_blocks_draw(struct canvas *canvas, const struct look *look, struct point corner,
                        int block, const char *picture);

#endif
