/* What the menus hold. A game lists its own, from the shared parts declared here. */
#ifndef SCREENS_MENUS_H
#define SCREENS_MENUS_H

#include <stdbool.h>

#include "session/scene.h"
#include "session/session.h"
#include "ui/menu.h"

enum entry_kind {
    ENTRY_END,
    ENTRY_DIVIDER,
    ENTRY_ACTION,  /* `id` is the action */
    ENTRY_RESUME,  /* the pause action, under its other name */
    ENTRY_TOGGLE,  /* `id` is the setting */
    ENTRY_PRESETS, /* an item for each preset; the first `keyed` have the actions from `id` on */
    ENTRY_THEMES,  /* an item for each theme */
    ENTRY_CHOICES, /* an item for each choice of the setting `id` */
    ENTRY_GROUP,   /* the entries of `group`, which holds no group itself */
};

enum offer {
    OFFER_NONE, /* the item is left out */
    OFFER_PLAIN,
    OFFER_CHECKED, /* a switch that is on */
    OFFER_CHOSEN,  /* the current one of several */
};

struct menu_entry {
    enum entry_kind kind;
    int id;
    int keyed;
    const struct menu_entry *group;
    /* How the game offers an action, or a preset by its index; NULL for the usual way. */
    enum offer (*offer)(const void *front, const struct scene *scene, int id);
};

/* One title on the bar. A table of them ends with a NULL label. */
struct menu_title {
    const char *label; /* marked with N_() */
    char letter;       /* opens it with Alt, in lower case */
    const struct menu_entry *entries;
};

struct game_menus {
    const struct menu_title *titles;
    const struct screen_tab *option_tabs; /* built on screens/options.h, with the key editor */
    const char *preset_label; /* for a field that chooses a level or a mode, marked with N_() */
    int key_presets;          /* the action that offers whole sets of keys, or 0 */
    int shared_keyboard;      /* the action for two at one keyboard, or 0 */

    const char *basics; /* the goal and the mouse, for the help's first page; marked with N_() */
    const int *basic_actions; /* the few keys for that page, up to NO_ACTION */
    /* False for an action that does nothing under the scene's rules. May be NULL. */
    bool (*has_use)(const struct scene *scene, int action);
};

/* The lower part of the Game menu, from Colour to Exit. */
extern const struct menu_entry game_menu_tail[];
extern const struct menu_entry options_menu[];
extern const struct menu_entry pause_menu[];

/* Replaces the items of `menu`, and keeps its selection. */
void menus_fill(const struct session *session, const void *front, const struct menu_entry *entries,
                struct menu *menu);
void menus_choose(struct session *session, struct menu_item item);

/* The menu that stands in for the board while the player has paused. */
bool pause_menu_shows(const struct session *session);
/* Writes its items anew, with the first selected. */
void pause_menu_reset(struct menu *menu, const struct session *session);
/* Takes the arrows, Enter and the mouse. False unless that chooses an item. */
bool pause_menu_handle(struct menu *menu, struct session *session, const struct event *event);
void pause_menu_draw(const struct menu *menu, const struct scene *scene, struct canvas *canvas);

#endif
