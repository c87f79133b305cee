/*
 * What games and screens ask of the app, which they cannot call. The app carries the requests out
 * in order, as soon as the function that posted them has returned.
 */
#ifndef SESSION_REQUEST_H
#define SESSION_REQUEST_H

#include <stdbool.h>
#include <stddef.h>

#include "base/error.h"
#include "core/seat.h"
#include "session/activity.h"
#include "session/scene.h"
#include "store/archive.h"
#include "store/spec.h"

/*
 * Each kind names the members of the request that it uses. REQUEST_RESUME and REQUEST_REPLAY read
 * files, so a screen posts them from its deferred work.
 */
enum request_kind {
    REQUEST_ACTION,      /* do what a key bound to `action` does */
    REQUEST_NEW_GAME,    /* start one from the session's setup, with `origin` and `activity` */
    REQUEST_PRESET,      /* start a game of the config's preset number `preset`, and remember it */
    REQUEST_PLAY,        /* put `seat` in place of the current one, likewise */
    REQUEST_REFRESH,     /* tell the game of ORIGIN_UNDONE or ORIGIN_SETTINGS, in `origin` */
    REQUEST_RESUME,      /* play `saved`, with `origin`, or say in the top dialog why not */
    REQUEST_BRING_BACK,  /* continue the game that was kept when it was left */
    REQUEST_REPLAY,      /* show `seat` in the viewer */
    REQUEST_REVIEW,      /* review the current game, which is over, in the viewer */
    REQUEST_SAVE_REPLAY, /* store `seat` as a replay */
    REQUEST_RENAME,      /* give the record that was last placed the name `text` */
    REQUEST_QUIT,        /* with a failure, unless `text` is empty */
};

struct request {
    enum request_kind kind;
    int action;
    int preset;
    enum origin origin;
    struct activity activity; /* owned, unless it is the current one, which then goes on */
    bool confirmed;           /* the player has answered the activity's question */
    struct seat seat;         /* owned */
    struct saved_game saved;
    char text[ERROR_SIZE];
};

/* A queue. A zeroed struct is empty. */
struct requests {
    struct request *items;
    size_t count;
    size_t capacity;
};

/* Takes over the request's seat. */
void requests_post(struct requests *requests, struct request request);
/* Removes the oldest, for the caller to carry out and free. False if there is none. */
bool requests_take(struct requests *requests, struct request *request);
/* Removes those that would go on with an activity that has ended. */
void requests_drop(struct requests *requests, struct activity ended);
void requests_free(struct requests *requests);

/* Whether it would give the current game up, and not leave it to be resumed. */
bool request_gives_up(const struct request *request);

#endif
