/* Where one player's well and panels go on the screen. */
#ifndef TETRIS_VIEW_LAYOUT_H
#define TETRIS_VIEW_LAYOUT_H

#include "base/geometry.h"
#include "tetris/rules/well.h"

/* The row above the rim is shown too, so that a new piece is seen whole. */
enum {
    SHOWN_ROWS = WELL_DEPTH + 1
};

enum {
    PREVIEW_ROWS = 4, /* in cells: a piece, and a margin above and below */
    CALLOUT_ROWS = 7,
};

struct tetris_layout {
    int block;        /* its size: so many columns wide, and half as many rows tall */
    struct size cell; /* the same in whole rows, rounded down */
    struct rect well; /* the rows below the rim, without the walls and the floor */
    struct rect left; /* the column of panels on that side, as tall as the well */
    struct rect right;
    struct rect callout; /* under the hold box, and as far to the left as there is room */
    struct rect margin;  /* what is left beyond the right panels, which may be nothing */
};

/* The least area for a layout. Two fit side by side in 80 columns. */
struct size tetris_layout_minimum(void);
/* As the game's `tile_size`. */
int tetris_layout_scale(struct rect area, int wanted);
/* Centred in `area`, with cells of that size. */
struct tetris_layout tetris_layout_fit(struct rect area, int wanted);
/* The place on screen of a cell of the well. */
struct rect tetris_layout_cell(const struct tetris_layout *layout, struct point cell);

#endif
