/* The pieces that lie piled up around the title's card, in a window with room for them. */
#ifndef TETRIS_TITLE_HEAP_H
#define TETRIS_TITLE_HEAP_H

#include "session/scene.h"
#include "tetris/title/layout.h"
#include "ui/canvas.h"

/* It keeps clear of the card and the logo, and is always the same in the same window. */
void heap_draw(const struct scene *scene, const struct title_layout *layout, struct canvas *canvas);

#endif
