/* A replay that the player races. To the views it is the other seat of a round of two. */
#ifndef SESSION_GHOST_H
#define SESSION_GHOST_H

#include "core/playhead.h"
#include "core/round.h"

struct ghost {
    struct playhead head;
    struct round
        round; /* on loan from the player's seat and the head; it has no seats until the race */
    millis starts_at; /* the real time at which the countdown ends */
};

/* Takes over `replay`. */
struct ghost *ghost_open(struct seat *replay);
/* It may be NULL. */
void ghost_close(struct ghost *ghost);

/* The header for the player's seat: the same game, unranked. The caller frees it. */
struct header ghost_header(const struct ghost *ghost);
/* Brings it level with the player. Returns the game time at which it next changes, or NEVER. */
millis ghost_keep_up(struct ghost *ghost, const struct seat *own);

#endif
