/*
 * The running program without its terminal: events and the time go in, frames come out. The event
 * loop and the screen tests drive it through the same few calls.
 */
#ifndef APP_APP_H
#define APP_APP_H

#include <stdbool.h>
#include <stdint.h>

#include "app/game.h"
#include "app/match.h"
#include "app/saves.h"
#include "base/buffer.h"
#include "base/error.h"
#include "base/random.h"
#include "screens/games.h"
#include "session/scores.h"
#include "session/screen.h"
#include "store/config.h"
#include "ui/canvas.h"
#include "ui/display.h"
#include "ui/event.h"
#include "ui/held_keys.h"
#include "ui/look.h"
#include "ui/menu.h"

struct app {
    const struct game *game;
    void *front; /* the game's own type */
    struct config *config;
    struct display display;
    struct look look;

    millis now;           /* real time, from any fixed start */
    struct random random; /* seeds new games */
    struct header setup;  /* what each new game starts from */
    struct match match;
    bool pause_wanted; /* the player must end this pause; one for a menu ends by itself */
    struct menu pause_menu;
    struct screens screens;
    millis next_frame; /* the game's answer to the last tick */

    bool key_releases;        /* the terminal reports them */
    struct held_keys held;    /* those down for the game's actions; none without key_releases */
    char notice[ERROR_SIZE];  /* shown in the bottom row until the next key or click */
    millis notice_held_until; /* but no key removes it before this time */

    struct scores scores;       /* loaded only while it is on screen */
    struct outcome last_placed; /* the latest game of this run that took a place */
    int last_place;             /* which it may since have lost to another copy of the program */
    bool failed_to_file;        /* and said so in a dialog, which it does only once */

    struct saves saves;
    struct games_list games; /* loaded only while it is on screen */

    /* What the app wants of the event loop. */
    unsigned sounds;         /* effects that have not been played yet */
    char *music;             /* the file that should be playing, or NULL; owned */
    struct buffer clipboard; /* text that has yet to be sent to the clipboard */
    struct buffer exit_text; /* printed as it is, once the terminal has been given back */
    struct error failure;    /* why it is quitting, if that is an error; or empty */
    bool quitting;
};

/* Starts the first game from a copy of `setup`. `config` must outlive the app. */
bool app_open(struct app *app, const struct game *game, struct config *config,
              const struct header *setup, uint64_t entropy, millis now, struct error *error);
void app_close(struct app *app);

void app_set_display(struct app *app, struct display display);
/* Moves the clock on. Call it before each batch of events and at each deadline. */
void app_tick(struct app *app, millis now);
void app_handle(struct app *app, const struct event *event);
/* The next time at which app_tick has something to do, or NEVER. */
millis app_deadline(const struct app *app);
void app_draw(const struct app *app, struct canvas *canvas);
/* Gives the game a moment to think. Call it after each frame, and before app_deadline. */
void app_think(struct app *app);

/* For games and screens. */

/* The part of the screen between the two bars. */
struct rect app_area(const struct app *app);
struct size app_needed_size(const struct app *app);
/* Whether the window is smaller than that. */
bool app_is_cramped(const struct app *app);
/* Works out all that follows from a change: pauses, the screens, effects, the next wake-up. */
void app_settle(struct app *app);
/* Works out the look again, and whatever else follows from the settings and the display. */
void app_restyle(struct app *app);
/* Does what a key bound to `action` does. */
void app_act(struct app *app, int action, enum stroke stroke);
/* Takes over `seat`, new or part-played, in place of the current game. app->setup stays. */
void app_play(struct app *app, struct seat *seat);
/* Tells the game that every held key has come up. */
void app_release_keys(struct app *app);
/* Whether a pause or a screen keeps the keys from the game. */
bool app_is_diverted(const struct app *app);
/* Whether that also keeps a game from starting. */
bool app_is_held_up(const struct app *app);
/* Starts a new game from app->setup. */
void app_restart(struct app *app);
/* Starts a game of `preset`, and remembers the choice. */
void app_choose_preset(struct app *app, const struct preset *preset);
bool app_plays_preset(const struct app *app, const char *name);
void app_pause(struct app *app);
/* Pauses because the player cannot play, and so only if the clock is running or about to. */
void app_interrupt(struct app *app);
void app_resume(struct app *app);
void app_notify(struct app *app, const char *format, ...) PRINTF_LIKE(2, 3);
/* The label of the first key bound to `action`, or "" if there is none. */
struct key_name app_key_label(const struct app *app, int action);

#endif
