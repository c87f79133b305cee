/*
 * Repeats a held key on one axis, in place of the keyboard's own repeat. With both directions down
 * the later wins, and the other resumes on its release. A zeroed struct holds nothing.
 */
#ifndef UI_REPEAT_H
#define UI_REPEAT_H

#include <limits.h>
#include <stdbool.h>

#include "base/millis.h"

enum heading {
    HEADING_BACK,
    HEADING_FORWARD,
    HEADING_COUNT
};

enum {
    REPEAT_ALL = INT_MAX /* as many steps as there is room for */
};

struct repeat_timing {
    millis delay;    /* from the press to the first repeat: DAS */
    millis interval; /* between repeats, or 0 for all at once: ARR */
};

struct repeat {
    bool held[HEADING_COUNT];
    millis due[HEADING_COUNT]; /* the next step of each, if it is held */
    enum heading heading;      /* the one that wins, if any is held */
    bool waiting;              /* it could not step, so it has no missed steps to make up */
};

/* The step of the press itself is the caller's to make. */
void repeat_press(struct repeat *repeat, enum heading heading, struct repeat_timing timing,
                  millis now);
void repeat_release(struct repeat *repeat, enum heading heading);
bool repeat_is_held(const struct repeat *repeat);

/* No step comes before `time`. */
void repeat_put_off(struct repeat *repeat, millis time);

/* Takes the steps towards repeat->heading that are due by `now`. */
int repeat_take(struct repeat *repeat, struct repeat_timing timing, millis now);
/*
 * Ends a round of steps, and returns when the next is due. If `blocked` that is NEVER, and the
 * charge is kept for when there is room again.
 */
millis repeat_rest(struct repeat *repeat, bool blocked);

#endif
