/* The menu that stands in for the board while the player has paused. */
#ifndef SCREENS_PAUSE_H
#define SCREENS_PAUSE_H

#include <stdbool.h>

#include "session/session.h"
#include "ui/menu.h"

bool pause_menu_shows(const struct session *session);
/* Writes its items anew, with the first selected. */
void pause_menu_reset(struct menu *menu, const struct session *session);
/* Takes the arrows, Enter and the mouse. False unless that chooses an item. */
bool pause_menu_handle(struct menu *menu, struct session *session, const struct event *event);
void pause_menu_draw(const struct menu *menu, const struct scene *scene, struct canvas *canvas);

#endif
