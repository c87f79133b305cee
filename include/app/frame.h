/* Composes one frame: the bars, the game, and whatever lies over it. */
#ifndef APP_FRAME_H
#define APP_FRAME_H

#include "app/app.h"
#include "ui/canvas.h"

void frame_draw(const struct app *app, struct canvas *canvas);

#endif
