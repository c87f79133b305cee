/* The hard drop key, which also starts games. It is guarded against strokes that were not meant. */
#ifndef TETRIS_HARD_DROP_H
#define TETRIS_HARD_DROP_H

#include <stdbool.h>

#include "base/millis.h"
#include "ui/tap_filter.h"

struct session;

struct hard_drop {
    struct tap_filter filter; /* used only without key releases */
    bool was_blocked;         /* by a pause or a menu, at the last tick */
};

/* These three return how many taps of the key count now. */
int hard_drop_press(struct hard_drop *key, const struct session *session);
/* Call it before acting on any other key, so that a drop that was kept back comes first. */
int hard_drop_interrupt(struct hard_drop *key);
int hard_drop_tick(struct hard_drop *key, const struct session *session);

/* When a tap that is kept back falls due, or NEVER. */
millis hard_drop_deadline(const struct hard_drop *key);
/* Whether a tap now was surely meant for a piece that is gone. */
bool hard_drop_is_late(const struct session *session);

#endif
