/* Draws one cell of the field, at any size and on any terminal. */
#ifndef MINES_VIEW_TILES_H
#define MINES_VIEW_TILES_H

#include <stdbool.h>

#include "base/geometry.h"
#include "mines/rules/grid.h"
#include "ui/canvas.h"
#include "ui/look.h"

enum tint {
    TINT_NONE,
    TINT_WEAK,   /* gives way to the cursor */
    TINT_STRONG, /* does not, where the cursor has a shape of its own */
};

/* What an aid adds to a tile. A zeroed struct adds nothing. */
struct tile_note {
    enum tint tint;
    colour paper;
    struct glyph label; /* up to two columns, in place of the tile's own glyph */
    struct glyph badge; /* one column, beside the glyph */
};

/* These draw inside `rect` only. */
void tile_draw(struct canvas *canvas, const struct look *look, struct rect rect, enum tile tile,
               bool under_cursor);
void tile_draw_noted(struct canvas *canvas, const struct look *look, struct rect rect,
                     enum tile tile, bool under_cursor, const struct tile_note *note);

#endif
