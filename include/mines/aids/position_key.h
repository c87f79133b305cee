/* Ties what the solver has worked out to the position that it is about. */
#ifndef MINES_AIDS_POSITION_KEY_H
#define MINES_AIDS_POSITION_KEY_H
#include <stdbool.h>
#include <stdint.h>

#include "app/app.h"
#include "base/millis.h"

/* A zeroed struct fits no position. */
struct position_key {
    bool taken;
    bool dealt;
    uint32_t digest;
};

struct position_key position_key_take(const struct app *app);
bool position_key_is_current(struct position_key stamp, const struct app *app);

/* Work that follows the position, but waits until the frame with the move has been drawn. */
struct chore {
    struct position_key done;
    bool waiting;
    millis due;
};

/* Call it from each tick. True if the work is to be done now. */
bool chore_is_due(struct chore *chore, const struct app *app);
millis chore_deadline(const struct chore *chore);

#endif
