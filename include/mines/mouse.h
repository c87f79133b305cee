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
    bool swapped;            /* the first went down on a cell that the left button is set to flag */
    enum target_kind origin; /* what the first of the held buttons went down on */
    struct target target;    /* what it is over now; nothing if that is another kind of thing */
    bool in_use;             /* it has moved or clicked since a key last moved the cursor */
    struct point at;         /* on the screen, if it is in use */
};

/* Forgets the buttons, whose release will not be heard of. */
void pointer_let_go(struct pointer *pointer);

void pointer_handle(struct pointer *pointer, struct cursor *cursor, struct session *session,
                    const struct mouse_event *mouse);

/* Whether a button that will open or chord is down on `kind` of thing. */
bool pointer_presses(const struct pointer *pointer, enum target_kind kind);
/* Whether `cell` sinks, because letting go would try to open it. */
bool pointer_sinks(const struct pointer *pointer, const struct scene *scene, struct point cell);

#endif
