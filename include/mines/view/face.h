/* The face above the field, which is also a button. */
#ifndef MINES_VIEW_FACE_H
#define MINES_VIEW_FACE_H

#include <stdbool.h>

#include "base/geometry.h"
#include "mines/spec.h"
#include "session/scene.h"
#include "ui/canvas.h"

/* The size of a face of 1, 2, 3 or 5 rows. In an ASCII look it must have one. */
struct size face_size(int rows);
/* Its edges may take the column on either side of `rect`. */
void face_draw(struct canvas *canvas, const struct scene *scene, struct rect rect,
               enum mines_glyph expression, bool pressed);

#endif
