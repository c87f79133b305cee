/* What the menus hold. A game lists its own, from the shared parts declared here. */
#ifndef SCREENS_MENUS_H
#define SCREENS_MENUS_H

#include "ui/menu.h"

struct app;

enum entry_kind {
    ENTRY_END,
    ENTRY_DIVIDER,
    ENTRY_ACTION,  /* `id` is the action */
    ENTRY_RESUME,  /* the pause action, under its other name */
    ENTRY_CUSTOM,  /* an action that carries the mark while the preset "custom" is played */
    ENTRY_TOGGLE,  /* `id` is the setting */
    ENTRY_PRESETS, /* an item for each preset */
    ENTRY_THEMES,  /* an item for each theme */
    ENTRY_CHOICES, /* an item for each choice of the setting `id` */
    ENTRY_GROUP,   /* the entries of `group`, which holds no group itself */
};

enum offer {
    OFFER_NONE, /* the item is left out */
    OFFER_PLAIN,
    OFFER_CHECKED,
};

struct menu_entry {
    enum entry_kind kind;
    int id;
    const struct menu_entry *group;
    /* For an action that only some games have; NULL if all do. */
    enum offer (*offer)(const struct app *app, int action);
};

/* One title on the bar. A table of them ends with a NULL label. */
struct menu_title {
    const char *label; /* marked with N_() */
    char letter;       /* opens it with Alt, in lower case */
    const struct menu_entry *entries;
};

/* The lower part of the Game menu, from Colour to Exit. */
extern const struct menu_entry game_menu_tail[];
extern const struct menu_entry options_menu[];
extern const struct menu_entry pause_menu[];

/* Replaces the items of `menu`, and keeps its selection. */
void menus_fill(const struct app *app, const struct menu_entry *entries, struct menu *menu);
void menus_choose(struct app *app, struct menu_item item);

#endif
