/* The top and bottom rows of the screen. */
#ifndef APP_BARS_H
#define APP_BARS_H

#include "app/app.h"
#include "ui/canvas.h"

void bars_draw(const struct app *app, struct canvas *canvas);
/* In the top row, where it hides neither the game nor the hints. */
void bars_draw_notice(const struct session *session, struct canvas *canvas);
/* The action of the hint at a screen cell, or NO_ACTION. */
int bars_action_at(const struct app *app, struct point at);

#endif
