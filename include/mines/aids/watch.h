/* The solver plays the game in hand, slowly enough to be followed. */
#ifndef MINES_AIDS_WATCH_H
#define MINES_AIDS_WATCH_H
#include <stdbool.h>

#include "app/app.h"
#include "base/buffer.h"
#include "mines/aids/stamp.h"
#include "mines/solver/hint.h"
#include "ui/event.h"

struct watch {
    bool on;
    struct chore chore; /* choosing the next move */
    struct tip next;    /* the cursor waits on it until `due` */
    millis due;
    bool played; /* that move has been made */
    bool held;   /* by a pause or a screen, after which the wait starts again */
};

void watch_toggle(struct watch *watch);
millis watch_tick(struct app *app);
/* As a game's `intercept`: any key or click but a pause stops the solver, and makes no move. */
bool watch_intercept(struct app *app, const struct event *event, int action);
void watch_write(const struct app *app, struct buffer *headline, struct buffer *detail);

#endif
