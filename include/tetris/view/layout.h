/* Where one player's well and panels go on the screen. */
#ifndef TETRIS_VIEW_LAYOUT_H
#define TETRIS_VIEW_LAYOUT_H

#include "base/geometry.h"
#include "session/scene.h"
#include "tetris/rules/well.h"
#include "ui/look.h"

/* Sizes of a block: so many columns wide, and half as many rows tall. The larger ones are even. */
enum {
    SMALLEST_BLOCK = 2,
    HALF_BLOCK = 3, /* made of half blocks */
};

struct tetris_layout {
    int block;        /* its size */
    struct size cell; /* the same in whole rows, rounded down */
    struct rect well; /* the rows below the rim, without the walls and the floor */
    struct rect left; /* the column of panels on that side, as tall as the well; may be nothing */
    struct rect right;
    struct rect callout; /* under the hold box, and as far to the left as there is room */
    struct rect margin;  /* what is left beyond the right panels, which may be nothing */
    struct rect caption; /* one row: under the floor if there is room, or else above the rim */
};

/* The least area for a layout. Two fit side by side in 80 columns. */
struct size tetris_layout_minimum(void);
/* As the game's `tile_size`. */
int tetris_layout_scale(const struct look *look, struct rect area, int wanted);
/* The size of a block at that scale. */
int tetris_layout_block(const struct look *look, int scale);

/* Centred in `area`, with blocks of the size that the scene's settings ask for, if they fit. */
struct tetris_layout tetris_layout_of(const struct scene *scene, struct rect area);
/* Centred in `area`, where blocks of this size must fit. */
struct tetris_layout tetris_layout_with(struct rect area, int block);
/* The columns that a well takes with panels on its right only, as an opponent's has. */
int tetris_layout_compact_width(int block);
/* Such a layout, from column `x` on, whose floor and caption are level with those of `beside`. */
struct tetris_layout tetris_layout_compact(const struct tetris_layout *beside, int x, int block);

/* The rows inside a box that shows `count` pieces, one above another. */
int tetris_layout_preview_rows(const struct tetris_layout *layout, int count);
/* The cells that a square of the well touches. With half blocks, two squares may share a row. */
struct rect tetris_layout_cell(const struct tetris_layout *layout, struct point cell);

#endif
