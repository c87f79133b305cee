/* Draws a game of cmines. */
#ifndef MINES_VIEW_VIEW_H
#define MINES_VIEW_VIEW_H

#include "app/app.h"
#include "base/geometry.h"
#include "ui/canvas.h"

void mines_draw(const struct app *app, struct canvas *canvas, struct rect area);

#endif
