/* The side panel. Until the game is over it shows nothing that depends on the hidden mines. */
#ifndef MINES_VIEW_PANEL_H
#define MINES_VIEW_PANEL_H

#include "mines/front.h"
#include "ui/canvas.h"

void mines_draw_panel(const struct mines_front *front, const struct scene *scene,
                      struct canvas *canvas, const struct look *look, struct rect rect);

#endif
