/*
 * Follows the player's game, in play or in a replay, and decides what shows for a moment: a burst
 * of light, a callout, and the warning of a high stack. Light runs on real time, so that no speed
 * of play or of a replay brings more than FLASH_LIMIT flashes in a second.
 */
#ifndef TETRIS_ANIMATION_H
#define TETRIS_ANIMATION_H

#include <stdbool.h>

#include "base/millis.h"
#include "session/scene.h"
#include "tetris/best.h"
#include "tetris/view/burst.h"
#include "tetris/view/callout.h"

enum {
    FLASH_LIMIT = 3
};

struct animation {
    struct callout callout;
    struct burst burst;
    millis burst_began;             /* NEVER while there is none */
    millis flash_free[FLASH_LIMIT]; /* when each recent burst stops counting; newest first */
    millis warning_held;            /* the warning stays until then, whatever the stack does */
    bool best_told;                 /* the game has beaten its record already */
    int pieces;                     /* how many had been locked when it last looked */
    int piece_row;                  /* and where the falling piece was */
};

/* For a new game. It takes no notice of what has happened in it so far. */
void animation_begin(struct animation *animation, const struct tetris *game);
/* Call it after every change. A replay may have leapt either way. */
void animation_advance(struct animation *animation, const struct scene *scene,
                       const struct best *best);
/* The real time at which the light next changes, or NEVER. */
millis animation_deadline(const struct animation *animation, const struct scene *scene);
/* The game time at which the callout or the clock beside the well next changes, or NEVER. */
millis animation_game_deadline(const struct animation *animation, const struct scene *scene);

/* Fills `glow` for the player's own board and returns it, or NULL while nothing glows. */
const struct glow *animation_glow(const struct animation *animation, const struct scene *scene,
                                  struct glow glow[GLOW_COUNT]);

#endif
