/* Draws a game of cmines. */
#ifndef MINES_VIEW_VIEW_H
#define MINES_VIEW_VIEW_H

#include "mines/front.h"
#include "session/scene.h"
#include "ui/canvas.h"

void mines_draw(const struct mines_front *front, const struct scene *scene, struct canvas *canvas);

#endif
