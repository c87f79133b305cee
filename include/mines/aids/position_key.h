/* Ties what the solver has worked out to the position that it is about. */
#ifndef MINES_AIDS_POSITION_KEY_H
#define MINES_AIDS_POSITION_KEY_H

#include <stdbool.h>
#include <stdint.h>

#include "session/scene.h"

/* A zeroed struct fits no position. */
struct position_key {
    bool taken;
    bool dealt;
    uint32_t digest;
};

struct position_key position_key_take(const struct scene *scene);
bool position_key_is_current(struct position_key key, const struct scene *scene);

#endif
