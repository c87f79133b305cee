/* The wave that crosses the field when a game ends: mines going off, or the colours of a win. */
#ifndef MINES_VIEW_END_ANIMATION_H
#define MINES_VIEW_END_ANIMATION_H

#include <stdbool.h>

#include "base/geometry.h"
#include "base/millis.h"
#include "mines/view/tile_design.h"
#include "session/scene.h"

/* A zeroed struct has not started. */
struct end_animation {
    bool started;
    millis start; /* in real time */
    struct point origin;
};

/* For a game that has just ended. */
struct end_animation end_animation_start(const struct scene *scene);
bool end_animation_is_running(const struct end_animation *end_animation, const struct scene *scene);
/* The real time of its next frame, or NEVER. */
millis end_animation_deadline(const struct end_animation *end_animation, const struct scene *scene);
/* Changes a tile of a game that is over to what the wave makes of it now. */
void end_animation_apply(const struct end_animation *end_animation, const struct scene *scene,
                         struct tile_view *view);

#endif
