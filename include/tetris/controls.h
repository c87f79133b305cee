/* Turns actions and clicks into moves. See struct game. */
#ifndef TETRIS_CONTROLS_H
#define TETRIS_CONTROLS_H

#include "app/app.h"
#include "base/geometry.h"
#include "ui/event.h"

void tetris_controls_act(struct app *app, int action, enum stroke stroke);
void tetris_controls_point(struct app *app, const struct mouse_event *mouse, struct rect area);
/* Makes the moves that time brings: the start, and those of held keys. Returns the next time. */
millis tetris_controls_tick(struct app *app);

#endif
