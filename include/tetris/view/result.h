/* The card that shows how a game went. */
#ifndef TETRIS_VIEW_RESULT_H
#define TETRIS_VIEW_RESULT_H
#include "app/app.h"
#include "base/geometry.h"
#include "tetris/rules/state.h"
#include "ui/canvas.h"

/* Whether `game` has ended with the wide card, which takes the place of the board's panels. */
bool tetris_result_is_full(const struct tetris *game);
void tetris_result_draw(const struct app *app, struct canvas *canvas, struct rect area);

#endif
