/* Where one player's well and panels go on the screen. */
#ifndef TETRIS_LAYOUT_H
#define TETRIS_LAYOUT_H

#include "base/geometry.h"
#include "tetris/rules/well.h"

/* The row above the rim is shown too, so that a new piece is seen whole. */
enum {
    SHOWN_ROWS = WELL_DEPTH + 1
};

struct tetris_layout {
    struct size cell;
    struct rect well; /* the rows below the rim, without the walls and the floor */
    struct rect left; /* the column of panels on that side, as tall as the well */
    struct rect right;
};

/* The least area for a layout. Two fit side by side in 80 columns. */
struct size tetris_layout_minimum(void);
/* Centred in `area`, with the largest cells that fit. */
struct tetris_layout tetris_layout_fit(struct rect area);
/* The place on screen of a cell of the well. */
struct rect tetris_layout_cell(const struct tetris_layout *layout, struct point cell);

#endif
