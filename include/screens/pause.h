/* The menu that stands in for the board while the player has paused. */
#ifndef SCREENS_PAUSE_H
#define SCREENS_PAUSE_H

#include <stdbool.h>

#include "app/app.h"

bool pause_menu_shows(const struct app *app);
/* Writes its items anew, with the first selected. */
void pause_menu_reset(struct app *app);
/* Takes the arrows, Enter and the mouse. False if the event is none of those. */
bool pause_menu_handle(struct app *app, const struct event *event);
void pause_menu_draw(const struct app *app, struct canvas *canvas);

#endif
