/* The solver plays the current game, slowly enough to be followed. */
#ifndef MINES_AIDS_SOLVER_DEMO_H
#define MINES_AIDS_SOLVER_DEMO_H

#include <stdbool.h>

#include "base/buffer.h"
#include "mines/aids/position_key.h"
#include "mines/solver/next_move.h"
#include "mines/view/layout.h"
#include "ui/event.h"

struct session;

struct solver_demo {
    bool on;
    struct position_key key; /* of the position that `next` was chosen in */
    struct next_move next;   /* the cursor waits on it until `due` */
    millis due;
    bool played; /* that move has been made */
    bool held;   /* by a pause or a screen, after which the wait starts again */
};

void solver_demo_toggle(struct solver_demo *demo);
/* Chooses the next move if the position has changed, and returns whether it had to. */
bool solver_demo_think(struct solver_demo *demo, struct cursor *cursor,
                       const struct session *session);
/* Makes the move when it is due. Returns as a game's tick does. */
millis solver_demo_tick(struct solver_demo *demo, struct session *session);
/* Any key or click but a pause stops the solver. Returns whether this event did. */
bool solver_demo_interrupt(struct solver_demo *demo, const struct session *session,
                           const struct event *event, int action);
void solver_demo_write(const struct solver_demo *demo, struct buffer *headline,
                       struct buffer *detail);

#endif
