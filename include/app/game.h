/*
 * The one game interface. A game is a constant table that its main() hands to the app; shared code
 * knows a game through nothing else.
 */
#ifndef APP_GAME_H
#define APP_GAME_H

#include <poll.h>
#include <stdbool.h>
#include <stdio.h>

#include "base/error.h"
#include "base/geometry.h"
#include "base/millis.h"
#include "cli/arguments.h"
#include "core/header.h"
#include "core/rules.h"
#include "screens/menus.h"
#include "store/config.h"
#include "ui/canvas.h"
#include "ui/event.h"

struct app;
struct game_files;
struct game_viewing;
struct screen_type;

/* One clickable entry of the bottom row, such as "f flag". A table ends with a NULL label. */
struct key_hint {
    int action;
    int span; /* how many actions from `action` on share the label: 4 for "←→↑↓ move" */
    const char *label; /* marked with N_() */
};

enum {
    GAME_WATCH_LIMIT = 4
};

struct game {
    const char *title;        /* for the window and the top row, marked with N_() */
    const char *scores_title; /* for the hall of fame, marked with N_() */
    const char *summary;      /* one line for --help, marked with N_() */
    const char *instructions; /* how to play, in a few paragraphs, marked with N_() */
    const struct rules *rules;
    const struct spec *spec;
    const struct game_files *files;
    const struct game_viewing *viewing;
    const struct flag *flags; /* its own, including the spec's preset_key */
    int resume_action;        /* the game's main key, which also ends a pause */
    int retry_action; /* plays again: it works in a pause, and in the dialogs after a game */
    /* Its `build`, `intercept` and `tick` join the Options dialog. May be NULL. */
    const struct screen_type *options;
    const struct menu_title *menus;
    bool has_custom;        /* an ENTRY_CUSTOM in its menus stands for the preset "custom" */
    bool pauses_when_ready; /* there is a board to hide before the first move */

    /* Applies the game's own flags to `setup`, which holds the chosen preset and any --seed. */
    enum status (*configure)(const struct arguments *arguments, const struct config *config,
                             struct header *setup, struct error *error);
    /* Writes the settings that affect play into the header of each new game. May be NULL. */
    void (*complete)(const struct config *config, struct header *header);

    /* The game's cursor and drawing state, which the app keeps in app->front. */
    void *(*open)(void);
    void (*close)(void *front);
    /* Acts on the game's flags before the terminal is taken. May be NULL. */
    bool (*launch)(struct app *app, const struct arguments *arguments, struct error *error);
    /*
     * Fills in up to GAME_WATCH_LIMIT descriptors and returns how many. When one is ready the app
     * ticks, and the game must then read or write it. May be NULL.
     */
    size_t (*watch)(const struct app *app, struct pollfd *watched);
    /* app->match holds another game now, new or part-played: reset whatever followed the last. */
    void (*begin)(struct app *app);
    /* The current game is about to be replaced, or the app to close. May be NULL. */
    void (*leave)(struct app *app);

    /*
     * Input, with game time already advanced to the present; none arrives while paused. `act` gets
     * the game's own actions. A release follows a press only if app->held includes the action, and
     * comes at the latest when a pause or a menu begins.
     */
    void (*act)(struct app *app, int action, enum stroke stroke);
    void (*point)(struct app *app, const struct mouse_event *mouse, struct rect area);
    /*
     * Sees each event that arrives in play, with its action or NO_ACTION, and returns true to keep
     * it from the menus, the bars, `act` and `point`. May be NULL.
     */
    bool (*intercept)(struct app *app, const struct event *event, int action);
    /*
     * Called after every input and wake-up with the effects since the last call. Returns the
     * app->now at which the picture next changes for a reason other than the rules' deadline, or
     * NEVER.
     */
    millis (*tick)(struct app *app, unsigned effects);
    /* A slice of work too short to hold up a key. Returns as `tick` does. May be NULL. */
    millis (*think)(struct app *app);

    /* The least area that the game can be played in. */
    struct size (*measure)(const struct app *app);
    /* Draws on the cleared background between the two bars. A paused game hides its board. */
    void (*draw)(const struct app *app, struct canvas *canvas, struct rect area);
    /* The bottom row for now, most important first; the app adds help and quit. */
    const struct key_hint *(*hints)(const struct app *app);
};

/* What a command works from. */
struct invocation {
    const struct game *game;
    const struct arguments *arguments;
    const struct config *config;
    const struct header *setup; /* as for a new game, so it has a seed */
    FILE *out;
};

/* The whole program: returns its exit status. */
int game_main(const struct game *game, int argc, char *argv[]);

#endif
