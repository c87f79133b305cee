/* The menus that drop from the top row. */
#ifndef SCREENS_MENU_BAR_H
#define SCREENS_MENU_BAR_H

#include "screens/menus.h"
#include "session/session.h"

enum {
    NO_MENU = -1
};

/* The state of its screen. */
struct menu_bar {
    const struct game_menus *menus;
    const void *front; /* the game's, which says what it offers */
    int open;          /* counts the titles from 0 */
    struct menu menu;
};

void menu_bar_open(struct session *session, const void *front, int menu);

/* The menu that an event asks for, by its Alt key or by a press on its title; or NO_MENU. */
int menu_bar_wanted(const struct game_menus *menus, const struct event *event);
/* The columns that the titles take. */
int menu_bar_width(const struct game_menus *menus);
void menu_bar_draw(const struct game_menus *menus, const struct look *look, struct canvas *canvas);

#endif
