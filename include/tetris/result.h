/* The card that shows how a game went. */
#ifndef TETRIS_RESULT_H
#define TETRIS_RESULT_H
#include "app/app.h"
#include "base/geometry.h"
#include "ui/canvas.h"

void tetris_result_draw(const struct app *app, struct canvas *canvas, struct rect area);

#endif
