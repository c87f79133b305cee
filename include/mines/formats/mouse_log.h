/*
 * Other programs record the mouse, not moves. This plays their mouse events on a field, by the
 * rules that those programs share, and so makes our log. A reader fills in the first members of a
 * zeroed struct, begins, and feeds it the events in order.
 */
#ifndef MINES_FORMATS_MOUSE_LOG_H
#define MINES_FORMATS_MOUSE_LOG_H
#include <stdbool.h>

#include "base/error.h"
#include "base/geometry.h"
#include "base/millis.h"
#include "core/seat.h"
#include "mines/formats/bytes.h"
#include "mines/rules/setup.h"

enum {
    MOUSE_LOG_CELL_PIXELS = 16, /* unless the file names another size */
    MOUSE_LOG_NAME_SIZE = 64,
    MOUSE_LOG_MOVE_LIMIT = 250000,
    MOUSE_LOG_STEP_BACK_LIMIT = 500, /* milliseconds; real files step back by a few */
};

/* EVF and RMV files use these numbers, up to MOUSE_MIDDLE_FLIP. */
enum mouse_action {
    MOUSE_MOVE = 1,
    MOUSE_LEFT_DOWN,
    MOUSE_LEFT_UP,
    MOUSE_RIGHT_DOWN,
    MOUSE_RIGHT_UP,
    MOUSE_MIDDLE_DOWN,
    MOUSE_MIDDLE_UP,
    MOUSE_EARLY_FLAG, /* a flag from before the recording began */
    MOUSE_OTHER_DOWN, /* whichever of left and right is not down yet */
    MOUSE_LEFT_FLIP,
    MOUSE_RIGHT_FLIP,
    MOUSE_MIDDLE_FLIP,
    MOUSE_SHIFT_LEFT_DOWN,
    MOUSE_TOGGLE_MARKS,
};

struct mouse_log_buttons {
    bool left;
    bool right;
    bool middle;
    bool shift;     /* the left press came with Shift, so its release chords */
    bool spent;     /* a chord has fired, and the button still down must do nothing */
    bool flagged;   /* the right press marked a cell */
    bool left_seen; /* a recording may begin after the first press */
};

struct mouse_log {
    struct mines_setup setup; /* the map, and any start cell; mouse_log_begin fills in the rest */
    char player[MOUSE_LOG_NAME_SIZE];
    int cell_pixels;
    bool marks;        /* a right click on a flag leaves a question mark */
    bool click_chords; /* a left click on a number chords */
    bool click_flags;  /* a right click on a number flags its neighbours, if all must be mines */
    bool game_clock;   /* the times are game time already */

    struct seat seat;
    struct mouse_log_buttons buttons;
    bool start_clicked;
    bool timed;    /* there has been an event */
    millis latest; /* the file's time, never going back */
    bool running;  /* a click has opened a cell */
    millis zero;   /* the file's time of that click */
};

/* Takes a name in UTF-8, or else in the current language's Windows code page, and cleans it. */
void mouse_log_set_player(struct mouse_log *mouse_log, struct bytes name);
/* Refuses those of the game modes of EVF and RMV that play by other rules than ours. */
bool mouse_log_check_mode(int mode, struct error *error);

bool mouse_log_begin(struct mouse_log *mouse_log, struct error *error);
/* `pixel` counts from the field's corner and may lie outside. Refuses a leap in time. */
bool mouse_log_mouse(struct mouse_log *mouse_log, enum mouse_action action, millis time,
                     struct point pixel, struct error *error);
/* Flags a cell before the first event. */
void mouse_log_flag(struct mouse_log *mouse_log, struct point at);
/* Hands over the log of a mouse log that has begun. */
struct log mouse_log_finish(struct mouse_log *mouse_log);
void mouse_log_free(struct mouse_log *mouse_log);

/* The community's name for a field: "beginner", "intermediate", "expert" or "custom". */
const char *mouse_log_level(struct size size, int mines);

#endif
