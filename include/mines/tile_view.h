/* Draws one cell of the field, at any size and on any terminal. */
#ifndef MINES_TILE_VIEW_H
#define MINES_TILE_VIEW_H

#include <stdbool.h>

#include "base/geometry.h"
#include "mines/rules/sight.h"
#include "ui/canvas.h"
#include "ui/look.h"

/* Draws inside `rect` only. */
void tile_draw(struct canvas *canvas, const struct look *look, struct rect rect, enum tile tile,
               bool under_cursor);

#endif
