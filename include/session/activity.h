/*
 * An activity is a kind of play, such as a room, a match or a lesson. The current game has exactly
 * one, which says what the keys may do in it, whether it is saved, and what it costs to leave.
 * A request that starts a game carries its activity, and the app ends the one before.
 */
#ifndef SESSION_ACTIVITY_H
#define SESSION_ACTIVITY_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/millis.h"
#include "core/seat.h"
#include "ui/event.h"

struct follower;
struct key_hint;
struct request;
struct scene;
struct session;

/* Why a `begin` is called. After the last two it is still the same game. */
enum origin {
    ORIGIN_NEW,     /* the game before is given up, as it is for a retry */
    ORIGIN_RETRY,   /* the player asked for another go, and wants it to start at once */
    ORIGIN_RESUMED, /* part-played, from a saved game or a replay; it starts paused */
    ORIGIN_GIVEN,   /* a game or an activity chose it, and the game before can be resumed */
    ORIGIN_UNDONE,
    ORIGIN_SETTINGS,
};

/* Its texts are translated. With no `yes` the request is refused, and `text` says why. */
struct leave_question {
    const char *title;
    const char *text;      /* may be NULL */
    const char *yes;       /* the label of the button, marked with N_() */
    bool drops_late_input; /* since the keys that play could answer it */
};

/* Every function may be NULL. Each gets the activity's own state first. */
struct activity_type {
    bool is_saved; /* on disk, and counted in the hall of fame */
    bool never_pauses;
    bool starts_game;  /* it says when the clock starts, so the game does not */
    bool interrupts;   /* leaving it brings back the game that was running before */
    bool shows_result; /* in a dialog of its own, through which the retry key does not work */

    /* It has a new seat, which the game's `begin` has seen; or the seat has been undone. */
    void (*begin)(void *state, struct session *session, enum origin origin);
    /* NULL, or the sentence that says why the action does nothing now, which may be empty. */
    const char *(*refuses)(const void *state, const struct session *session, int action);
    /* Whether the player must be asked before `request`, or an action, loses this game. */
    bool (*leave_question)(const void *state, const struct session *session,
                           const struct request *request, struct leave_question *question);
    /* Takes a request for a new game or a retry. False to have the app start a solo game. */
    bool (*retry)(void *state, struct session *session, enum origin origin);

    /* These three are as a game's, and come before them. None runs while a request waits. */
    bool (*intercept)(void *state, struct session *session, const struct event *event, int action);
    millis (*tick)(void *state, struct session *session);
    millis (*think)(void *state, struct session *session);
    /* Writes its own files, after a frame and at exit. Returns when to try again, or NEVER. */
    millis (*store)(void *state, struct session *session);

    /* Adds its rivals to the scene of the player's own game. */
    void (*fill_scene)(const void *state, struct scene *scene);
    /* What is shown in place of that game, or NULL. */
    const struct follower *(*follower)(const void *state);
    /* The bottom row, or NULL for the game's own. */
    const struct key_hint *(*hints)(const void *state, const struct scene *scene);
    /* Writes what the top row says after the game's name. */
    void (*write_status)(const void *state, const struct session *session, struct buffer *out);
    /* Its log of all the players, saved as it grows until REQUEST_SAVE_REPLAY; or NULL. */
    const struct seat *(*recording)(const void *state);

    /* Another activity takes over, or the program is `exiting`. Its seat is still there. */
    void (*end)(void *state, struct session *session, bool exiting);
    /* Frees what the state holds, whether or not it ever began. */
    void (*release)(void *state);
};

/* In a request, BY_HEADER leaves the choice to the game's header. */
struct activity {
    const struct activity_type *type;
    void *state; /* the type's own, or NULL; free() must take it */
};

#define BY_HEADER ((struct activity){0})

/* An ordinary game for one. */
extern const struct activity_type solo_type;

bool activity_equal(struct activity one, struct activity other);
/* It may be zeroed. */
void activity_free(struct activity *activity);
/* The state if the activity is of that type, or else NULL: for a kind's own views and screens. */
void *activity_state(struct activity activity, const struct activity_type *type);

#endif
