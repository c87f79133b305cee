/* Edges that make a rectangle look raised or sunken, lit from the top left. */
#ifndef MINES_VIEW_BEVEL_H
#define MINES_VIEW_BEVEL_H

#include <stdbool.h>

#include "base/geometry.h"
#include "ui/canvas.h"
#include "ui/look.h"

/* Whether there are the colours and glyphs for light and shade. If not, edges are plain lines. */
bool bevel_is_shaded(const struct look *look);

/* Each draws on the outermost cells of `rect`. */

/* A raised plate that stands on the background. */
void bevel_plate(struct canvas *canvas, const struct look *look, struct rect rect);
/* A hollow in the plate, with some air around what it holds. */
void bevel_hollow(struct canvas *canvas, const struct look *look, struct rect rect);
/* A hollow in the plate whose edges touch what it holds. */
void bevel_rim(struct canvas *canvas, const struct look *look, struct rect rect);

#endif
