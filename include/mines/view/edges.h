/* Edges that make a rectangle look raised or sunken, lit from the top left. */
#ifndef MINES_VIEW_EDGES_H
#define MINES_VIEW_EDGES_H

#include <stdbool.h>

#include "base/geometry.h"
#include "ui/canvas.h"
#include "ui/look.h"

/* Whether there are the colours and glyphs for light and shade. If not, edges are plain lines. */
bool edges_are_shaded(const struct look *look);

/* A raised plate that stands on the background. The edges are in its outermost cells. */
void edges_plate(struct canvas *canvas, const struct look *look, struct rect rect);

/* These draw in the cells around `inside`, and touch it. */

void edges_sunken(struct canvas *canvas, const struct look *look, struct rect inside);
/* Only to the left and the right. */
void edges_beside(struct canvas *canvas, const struct look *look, struct rect inside, bool raised);
/* A thicker hollow, for tiles that overlap: they take half of its left side, and draw its right. */
void edges_deep(struct canvas *canvas, const struct look *look, struct rect inside);

#endif
