/* Draws the cells of a field, at any size and on any terminal. */
#ifndef MINES_VIEW_TILES_H
#define MINES_VIEW_TILES_H

#include <stdbool.h>

#include "base/geometry.h"
#include "mines/view/tile_design.h"
#include "session/scene.h"
#include "ui/canvas.h"

/* Where each kind of tile has been drawn in this frame, to be copied from. It starts zeroed. */
struct tile_stamps {
    struct tile_stamp {
        struct rect original;
        colour left_edge;
    } of[TILE_WRONG_FLAG + 1][2];
};

/*
 * Whether tiles this tall have bevels of glyphs. Each then begins half a column early, in the last
 * column of the one before, so a row is drawn from left to right and closed with tiles_close.
 */
bool tiles_overlap(const struct look *look, int tile_rows);
/* Gives the half column that is left over at the right of `field` the colour `beyond`. */
void tiles_close(struct canvas *canvas, struct rect field, colour beyond);

void tile_draw(struct canvas *canvas, const struct scene *scene, struct rect rect,
               const struct tile_view *view);
/* The same, but quicker for many tiles of one size. */
void tile_stamp(struct canvas *canvas, const struct scene *scene, struct rect rect,
                const struct tile_view *view, struct tile_stamps *stamps);

#endif
