/* Draws squares with characters: for few colours, for ASCII, and for glyphs of the user's own. */
#ifndef TETRIS_VIEW_TILES_H
#define TETRIS_VIEW_TILES_H

#include <stdbool.h>

#include "base/geometry.h"
#include "tetris/view/square.h"
#include "ui/canvas.h"
#include "ui/look.h"

/* Whether the look has the colours and the block glyphs to shade squares and walls. */
bool tetris_look_is_shaded(const struct look *look);
/* Whether the look draws any kind of square with characters, which need whole cells. */
bool tetris_look_has_tiles(const struct look *look);
/* Whether it so draws this kind. */
bool tetris_tile_applies(const struct look *look, enum square_kind kind);
/* Fills the whole of `cell`. The square is not SQUARE_CLEAR. */
void tetris_tile_draw(struct canvas *canvas, const struct look *look, struct rect cell,
                      struct square square);

#endif
