/* Playing with the mouse. */
#ifndef MINES_MOUSE_H
#define MINES_MOUSE_H

#include <stdbool.h>

#include "base/geometry.h"
#include "mines/rules/grid.h"
#include "mines/view/layout.h"
#include "ui/event.h"

struct session;

/* The sets of buttons have the bit 1 << BUTTON_LEFT, and so on. */
struct pointer {
    unsigned held;
    unsigned spent;          /* still down after a chord, so that letting go does nothing */
    bool left_is_right;      /* it went down with Ctrl, as a trackpad sends its second button */
    enum target_kind origin; /* what the first of the held buttons went down on */
    struct target target;    /* what it is over now; nothing if that is another kind of thing */
};

void pointer_handle(struct pointer *pointer, struct cursor *cursor, struct session *session,
                    const struct mouse_event *mouse);

/* Whether a button that will open or chord is down on `kind` of thing. */
bool pointer_presses(const struct pointer *pointer, enum target_kind kind);
/* Whether `cell` sinks, because letting go would try to open it. */
bool pointer_sinks(const struct pointer *pointer, const struct sight *sight, struct point cell);

#endif
