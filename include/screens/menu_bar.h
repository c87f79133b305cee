/* The menus that drop from the top row. */
#ifndef SCREENS_MENU_BAR_H
#define SCREENS_MENU_BAR_H

#include <stdbool.h>

#include "app/app.h"

enum {
    NO_MENU = -1
};

/* `menu` counts the game's titles from 0. */
void menu_bar_open(struct app *app, int menu);
bool menu_bar_is_open(const struct app *app);
/* The menu that an event asks for, by its Alt key or by a press on its title; or NO_MENU. */
int menu_bar_wanted(const struct app *app, const struct event *event);
/* Draws the titles, and returns the first column after them. */
int menu_bar_draw(const struct app *app, struct canvas *canvas);

#endif
