/*
 * What lies over the game: a stack of menus and dialogs. The top one gets the input. None runs a
 * loop of its own, so timers go on under it.
 */
#ifndef SESSION_SCREEN_H
#define SESSION_SCREEN_H

#include <stdbool.h>

#include "base/millis.h"
#include "session/scene.h"
#include "ui/canvas.h"
#include "ui/dialog.h"
#include "ui/event.h"

struct screen;
struct session;

/* Any of these may be NULL. Most screens are dialogs, and need only the first two. */
struct screen_type {
    /*
     * Writes the title, the page and the buttons. It is called again whenever they may be out of
     * date: after each response, a resize or a change of settings.
     */
    void (*build)(const struct session *session, struct screen *screen);
    /* Acts on a button, a changed field or a chosen row. */
    void (*respond)(struct session *session, struct screen *screen, struct response response);
    /* Sees each event before the dialog does, and returns true to keep it from the dialog. */
    bool (*intercept)(struct session *session, struct screen *screen, const struct event *event);
    /* Draws a body of its own, whose size `build` has put in dialog.body. It is clipped. */
    void (*paint)(const struct scene *scene, const struct screen *screen, struct canvas *canvas,
                  struct rect body);
    /* Draws the whole screen, for one that is no dialog. */
    void (*draw)(const struct scene *scene, const struct screen *screen, struct canvas *canvas);
    /* These two are as a game's, while the screen is on top. */
    millis (*tick)(struct session *session, struct screen *screen);
    millis (*think)(struct session *session, struct screen *screen);
    /* The player cannot watch for now: the window lost the focus, or is too small. */
    void (*interrupt)(struct screen *screen);
    /* The screen is going, for whatever reason. Frees what its state holds. */
    void (*release)(struct screen *screen);

    bool is_menu; /* it drops from the bar, and the game stays in sight beside it */
    bool is_home; /* it cannot be put away, so the menus and the shared dialogs open over it */
};

/* What a screen does with files, which waits until the key that asked for it has its frame. */
typedef void screen_work(struct session *session, struct screen *screen);

/* A page of a dialog is a screen of its own. A table of them ends with a NULL label. */
struct screen_tab {
    const char *label; /* marked with N_() */
    void (*open)(struct session *session);
};

struct screen {
    const struct screen_tab *tabs; /* or NULL */
    const struct screen_type *type;
    void *state; /* the type's own, or NULL; it is freed with the screen */
    struct dialog dialog;
    screen_work *work; /* or NULL */
    millis work_due;
    millis opened_at;
    bool follows_game; /* it came up after a result, so Space goes past it to retry */
    bool built;        /* until then it is not drawn */
    bool stale;        /* it is built again before it is next used */
    bool closing;      /* it goes when the present event has been dealt with */
};

enum {
    SCREEN_LIMIT = 8,
    LATE_INPUT_TIME = 500 /* in ms */
};

struct screens {
    struct screen *stack[SCREEN_LIMIT];
    int count;
};

void screen_close(struct screen *screen);

/* Has `work` done after the next frame. Until then the screen is not built, and input waits. */
void screen_defer(struct screen *screen, screen_work *work);
/* The same at the real time `due`, and nothing waits for it. */
void screen_schedule(struct screen *screen, screen_work *work, millis due);
/* Whether screen_defer has been called, and the work is yet to be done. */
bool screen_is_waiting(const struct screen *screen);

/*
 * For the `intercept` of a dialog that opens as a game ends: whether `event` was meant for the
 * game. That is all but Esc for LATE_INPUT_TIME, and for as long as a held or hammered game key
 * keeps coming.
 */
bool screen_drops_late_input(struct screen *screen, const struct event *event, millis now);

/* The top screen that is not closing, or NULL. */
struct screen *screens_top(const struct screens *screens);
void screens_close_all(struct screens *screens);
void screens_outdate(struct screens *screens);

#endif
