/* How an effect tints the cells of a well, and its walls. */
#ifndef TETRIS_VIEW_GLOW_H
#define TETRIS_VIEW_GLOW_H

#include "base/geometry.h"
#include "tetris/rules/well.h"
#include "ui/style.h"

/*
 * The cell, block or empty, is mixed `percent` of the way to `tint`, rounded to a GLOW_STEP. The
 * falling piece and its ghost lie over it untinted. With eight colours or none, a glow of
 * GLOW_STRONG or more shows in full, and a weaker one not at all.
 */
struct glow {
    colour tint;
    int percent;
};

enum {
    GLOW_STEP = 20,
    GLOW_STRONG = 60
};

/* A board's glows are an array: one for each cell that is shown, and one for the walls. */
enum {
    GLOW_WALLS = SHOWN_ROWS * WELL_WIDTH,
    GLOW_COUNT
};

/* `cell` is one of the well's, with y counted up from the floor and less than SHOWN_ROWS. */
static inline int glow_index(struct point cell)
{
    return cell.y * WELL_WIDTH + cell.x;
}

#endif
