/* What cmines keeps beside the game itself: the cursor, the scroll position and the mouse. */
#ifndef MINES_FRONT_H
#define MINES_FRONT_H

#include <stdbool.h>

#include "app/app.h"
#include "base/geometry.h"
#include "mines/aids/aids.h"
#include "mines/dealer.h"
#include "mines/rules/minefield.h"
#include "mines/screens/result.h"

enum target_kind {
    TARGET_NONE,
    TARGET_CELL,
    TARGET_FACE,
    TARGET_ARROW, /* one of the marks that say where there is more of the field */
};

/* Something that the mouse can point at. */
struct target {
    enum target_kind kind;
    struct point at; /* the cell, or the direction of the arrow */
};

/* The sets of buttons have the bit 1 << BUTTON_LEFT, and so on. */
struct pointer {
    unsigned held;
    unsigned spent;          /* still down after a chord, so that letting go does nothing */
    enum target_kind origin; /* what the first of the held buttons went down on */
    struct target target;    /* what it is over now; nothing if that is another kind of thing */
};

struct mines_front {
    struct point cursor;
    bool cursor_shown; /* it hides while the mouse is in use */
    struct aids aids;
    struct point scroll; /* the top left cell in view, as far as the window allows */
    struct pointer pointer;
    struct dealer dealer;
    struct mines_result result;
};

static inline const struct minefield *mines_field(const struct app *app)
{
    return app->match.seat.state;
}

#endif
