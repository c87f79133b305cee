/* Edges that make a rectangle look raised or sunken, lit from the top left. */
#ifndef MINES_RELIEF_H
#define MINES_RELIEF_H

#include <stdbool.h>

#include "base/geometry.h"
#include "ui/canvas.h"
#include "ui/look.h"

/* Whether there are enough colours for light and shade. If not, edges are plain lines. */
bool relief_is_shaded(const struct look *look);

/* Both draw on the outermost cells of `rect`: one along their outside, one along their inside. */
void relief_raise(struct canvas *canvas, const struct look *look, struct rect rect, colour paper);
void relief_sink(struct canvas *canvas, const struct look *look, struct rect rect, colour paper);

#endif
