/* Ties what the solver has worked out to the position that it is about. */
#ifndef MINES_AIDS_STAMP_H
#define MINES_AIDS_STAMP_H
#include <stdbool.h>
#include <stdint.h>

#include "app/app.h"
#include "base/millis.h"

/* A zeroed struct fits no position. */
struct stamp {
    bool taken;
    bool dealt;
    uint32_t digest;
};

struct stamp stamp_take(const struct app *app);
bool stamp_is_current(struct stamp stamp, const struct app *app);

/* Work that follows the position, but waits until the frame with the move has been drawn. */
struct chore {
    struct stamp done;
    bool waiting;
    millis due;
};

/* Call it from each tick. True if the work is to be done now. */
bool chore_is_due(struct chore *chore, const struct app *app);
millis chore_deadline(const struct chore *chore);

#endif
