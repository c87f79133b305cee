/* The setting of the bot's strength, and its list on the ready screen. */
#ifndef TETRIS_VIEW_STRENGTH_H
#define TETRIS_VIEW_STRENGTH_H

#include <stdbool.h>

#include "app/app.h"
#include "base/geometry.h"
#include "core/parameter.h"
#include "ui/canvas.h"
#include "ui/event.h"

/* Their names are "1" to "5". */
extern const struct choice strength_choices[];

void strength_draw(const struct app *app, struct canvas *canvas, struct rect area);
/* Chooses the next strength, or the one before if `step` is -1. */
void strength_step(struct app *app, int step);
/* Takes a click on the list. False for anything else. */
bool strength_point(struct app *app, const struct mouse_event *mouse, struct rect area);

#endif
