/* The field that the player sees. */
#ifndef MINES_FIELD_H
#define MINES_FIELD_H

#include "mines/rules/minefield.h"
#include "session/scene.h"

/* `seats` are those of a scene or a session. */
static inline const struct minefield *own_field(const struct seat *seat)
{
    return seat->state;
}

#endif
