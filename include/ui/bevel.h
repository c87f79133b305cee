/*
 * A raised tile in block glyphs, lit from the top left. A cell has only two colours, so the tile's
 * last column is shared: it holds this tile's shadow and the lit edge of whatever is to its right.
 */
#ifndef UI_BEVEL_H
#define UI_BEVEL_H

#include "base/geometry.h"
#include "ui/canvas.h"
#include "ui/style.h"

struct bevel {
    colour light;
    colour face;
    colour lower_face; /* of the lower half of the rows; a darker one makes the tile glossy */
    colour shadow;
    colour beyond; /* the light of the tile to the right, or else the paper there */
};

/* Fills `rect`, which has two rows or more. It is not for an ASCII look. */
void bevel_draw(struct canvas *canvas, struct rect rect, struct bevel bevel);
/* The lit edge of a tile with no tile to its left: in the column before `rect`, on `paper`. */
void bevel_draw_left_edge(struct canvas *canvas, struct rect rect, colour light, colour paper);

#endif
