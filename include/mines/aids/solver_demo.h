/* The solver plays the current game, slowly enough to be followed. */
#ifndef MINES_AIDS_SOLVER_DEMO_H
#define MINES_AIDS_SOLVER_DEMO_H
#include <stdbool.h>

#include "app/app.h"
#include "base/buffer.h"
#include "mines/aids/position_key.h"
#include "mines/solver/next_move.h"
#include "ui/event.h"

struct watch {
    bool on;
    struct chore chore;    /* choosing the next move */
    struct next_move next; /* the cursor waits on it until `due` */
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
