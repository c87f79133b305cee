/* What shows for a moment after a lock: the flash of the cleared lines, and the callout. */
#ifndef TETRIS_ANIMATION_H
#define TETRIS_ANIMATION_H

#include <stdbool.h>

#include "base/millis.h"
#include "session/scene.h"
#include "tetris/view/callout.h"

struct session;

struct animation {
    struct callout callout;
    millis flash_ends; /* NEVER while no lines are lit */
};

/* One that takes no notice of what has happened so far. */
struct animation animation_start(const struct tetris *game);
/* In play. Returns the real time at which it, or the clock beside the well, next changes. */
millis animation_tick(struct animation *animation, const struct session *session, unsigned effects);
/* In a replay, which leaps and stands still. Returns the same, as the round's game time. */
millis animation_seek(struct animation *animation, const struct scene *scene);
/* Fills `glow` for the player's own board and returns it, or NULL while nothing glows. */
const struct glow *animation_glow(const struct animation *animation, const struct scene *scene,
                                  struct glow glow[GLOW_COUNT]);

#endif
