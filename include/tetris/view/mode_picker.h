/* The screen before a game: the list of modes, and the keys. */
#ifndef TETRIS_VIEW_MODE_PICKER_H
#define TETRIS_VIEW_MODE_PICKER_H

#include <stdbool.h>

#include "app/app.h"
#include "base/geometry.h"
#include "ui/canvas.h"
#include "ui/event.h"

void tetris_ready_draw(const struct app *app, struct canvas *canvas, struct rect area);
/* Chooses the next mode, or the one before if `step` is -1. The list wraps around. */
void tetris_ready_step(struct app *app, int step);
/* Takes the wheel, and a click on a mode other than the chosen one. False for anything else. */
bool tetris_ready_point(struct app *app, const struct mouse_event *mouse, struct rect area);

#endif
