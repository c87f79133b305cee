/* A tile as a picture. */
#ifndef MINES_VIEW_TILE_SPRITE_H
#define MINES_VIEW_TILE_SPRITE_H

#include "base/geometry.h"
#include "mines/view/tile_design.h"
#include "ui/canvas.h"

/* Lays none on a tile that shows a glyph of the player's own. */
void tile_sprite_lay(struct canvas *canvas, struct rect rect, const struct tile_view *view,
                     const struct tile_design *design);
/* Paints the whole image as a button. With `light` and `shadow` swapped, it is pressed. */
void tile_sprite_paint_button(struct image *image, colour face, colour light, colour shadow);

#endif
