/* A column of items in a box: a menu that drops from the bar, or the one shown in a pause. */
#ifndef UI_MENU_H
#define UI_MENU_H

#include <stdbool.h>
#include <stddef.h>

#include "base/geometry.h"
#include "ui/canvas.h"
#include "ui/event.h"
#include "ui/keymap.h"
#include "ui/look.h"

enum {
    MENU_LABEL_SIZE = 64
};

enum mark {
    MARK_NONE,
    MARK_CHECK,
    MARK_DOT
};

struct menu_item {
    char label[MENU_LABEL_SIZE]; /* empty for a dividing line */
    struct key_name shortcut;
    enum mark mark;
    int kind; /* these three are for the menu's owner */
    int id;
    int value;
};

/* A zeroed struct is an empty menu. */
struct menu {
    const char *title; /* or NULL */
    struct menu_item *items;
    size_t count;
    size_t capacity;
    int selected;
    int scroll; /* the first item that shows */
};

/* The new item, for the caller to give a shortcut or a mark. */
struct menu_item *menu_add(struct menu *menu, const char *label, int kind, int id);
void menu_free(struct menu *menu);

/* The size of its box, within `room`. */
struct size menu_measure(const struct menu *menu, struct size room);
/* Takes Up, Down, Home, End, Enter and the mouse. Returns the item that was chosen, or NULL. */
const struct menu_item *menu_handle(struct menu *menu, const struct event *event, struct rect box);
void menu_draw(const struct menu *menu, struct canvas *canvas, struct rect box,
               const struct look *look);

#endif
