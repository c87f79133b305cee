/*
 * What lies over the game: a stack of menus and dialogs. The top one gets the input. None runs a
 * loop of its own, so timers go on under it.
 */
#ifndef SESSION_SCREEN_H
#define SESSION_SCREEN_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/millis.h"
#include "sys/folder.h"
#include "ui/canvas.h"
#include "ui/dialog.h"
#include "ui/event.h"
#include "ui/menu.h"

struct app;
struct screen;
struct viewer;

/* Any of these may be NULL. Most screens are dialogs, and need only the first two. */
struct screen_type {
    /*
     * Writes the title, the page and the buttons. It is called again whenever they may be out of
     * date: after each response, a resize or a change of settings.
     */
    void (*build)(struct app *app, struct screen *screen);
    /* Acts on a button, a changed field or a chosen row. */
    void (*respond)(struct app *app, struct screen *screen, struct response response);
    /* Sees each event before the dialog does, and returns true to keep it from the dialog. */
    bool (*intercept)(struct app *app, struct screen *screen, const struct event *event);
    /* Draws a body of its own, whose size `build` has put in dialog.body. It is clipped. */
    void (*paint)(const struct app *app, const struct screen *screen, struct canvas *canvas,
                  struct rect body);
    /* Draws the whole screen, for one that is no dialog. */
    void (*draw)(const struct app *app, const struct screen *screen, struct canvas *canvas);
    /* As a game's tick, while the screen is on top. */
    millis (*tick)(struct app *app, struct screen *screen);
    /* The player cannot watch for now: see app_interrupt. */
    void (*interrupt)(struct screen *screen);
    /* The screen is going, for whatever reason: the end of the program too. */
    void (*leave)(struct app *app, struct screen *screen);
};

struct screen {
    const struct screen_type *type;
    struct dialog dialog;
    struct menu menu;
    struct folder folder;  /* what a file picker lists */
    struct viewer *viewer; /* the replay viewer's own; NULL in any other screen */
    int subject;           /* these three mean what the type wants them to */
    bool option;
    struct buffer text;
    millis opened_at;
    bool stale;   /* it is built again before it is next used */
    bool closing; /* it goes when the present event has been dealt with */
};

enum {
    SCREEN_LIMIT = 8
};

struct screens {
    struct screen *stack[SCREEN_LIMIT];
    int count;
};

/* Puts a new screen on top, for the caller to give its fields and subject. */
struct screen *screen_open(struct app *app, const struct screen_type *type);
void screen_close(struct screen *screen);

/* The top screen that is not closing, or NULL. */
struct screen *screens_top(const struct screens *screens);
bool screens_hold(const struct screens *screens, const struct screen_type *type);
void screens_close_all(struct screens *screens);
void screens_outdate(struct screens *screens);

/* For the app. */

void screens_interrupt(struct screens *screens);
/* Gives an event to the top screen. False if it is a key that the screen has no use for. */
bool screens_handle(struct app *app, const struct event *event);
/* Removes the closing screens, builds the stale ones, and returns the top one's next frame. */
millis screens_settle(struct app *app);
void screens_draw(const struct app *app, struct canvas *canvas);

#endif
