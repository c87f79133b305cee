/* What a tile shows and in which colours, whatever its size and whether in glyphs or a picture. */
#ifndef MINES_VIEW_TILE_DESIGN_H
#define MINES_VIEW_TILE_DESIGN_H

#include <stdbool.h>

#include "mines/rules/grid.h"
#include "ui/look.h"

enum tint {
    TINT_NONE,
    TINT_WEAK,   /* gives way to the cursor */
    TINT_STRONG, /* does not, where the cursor has a shape of its own */
};

/* What an aid or an effect adds to a tile. A zeroed struct adds nothing. */
struct tile_note {
    enum tint tint;
    colour paper;
    struct glyph label; /* up to two columns, in place of the tile's own glyph */
    int percent;        /* from 1 to 99, in place of either */
    struct glyph badge; /* one column, beside the glyph */
};

/* One cell of the field, as it is to be shown. */
struct tile_view {
    enum tile tile;
    struct point cell; /* neighbours differ in shade, like the squares of a chessboard */
    bool under_cursor;
    struct tile_note note;
};

struct tile_design {
    struct glyph glyph;
    bool raised;
    colour face;
    colour light; /* these two are its edges; an open tile has them only under the cursor */
    colour shadow;
    colour ink;
    colour pole; /* of a flag */
};

static inline bool tile_is_dark_square(const struct tile_view *view)
{
    return (view->cell.x + view->cell.y) % 2 == 1;
}

struct tile_design tile_design(const struct look *look, const struct tile_view *view);
/* The face of the tile as a square of the chessboard, for when no edge parts it from the next. */
colour tile_chequered_face(const struct tile_design *design, const struct tile_view *view);

#endif
