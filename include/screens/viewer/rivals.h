/* All the seats of a replayed round, kept level with the one that the viewer follows. */
#ifndef SCREENS_VIEWER_RIVALS_H
#define SCREENS_VIEWER_RIVALS_H

#include "core/playhead.h"
#include "core/round.h"

/* A zeroed struct is for a replay of one player. */
struct rivals {
    struct playhead heads[SEAT_LIMIT];
    bool left[SEAT_LIMIT]; /* in the end */
    struct round round;    /* as far as the heads, on loan from them */
    int followed;
};

/* If `replay` is of a round, this takes it over, and puts the own seat's game in its place. */
void rivals_open(struct rivals *rivals, struct seat *replay);
void rivals_close(struct rivals *rivals);

/* Returns the game time at which they next change. */
millis rivals_seek(struct rivals *rivals, millis time);
/* Follows the next seat, and returns its game for the caller to free. */
struct seat rivals_follow_next(struct rivals *rivals);

#endif
