/* One entry of a log: something that a player did, and when. */
#ifndef CORE_MOVE_H
#define CORE_MOVE_H

#include <stdint.h>

#include "base/millis.h"

/* A game numbers its own kinds from 0. The negative ones belong to every log. */
enum {
    MOVE_CHECK = -1, /* time has reached this point, and `x` is the digest of the state */
    MOVE_AID = -2,   /* the player used an aid, so the game is unranked from here on */
    MOVE_PAUSE = -3, /* the clock stood here for `x` milliseconds of real time */
};

struct move {
    millis time; /* game time */
    int32_t kind;
    int32_t x; /* the arguments mean what the kind says; unused ones are 0 */
    int32_t y;
};

/* How a kind of move is written in a log. */
struct move_type {
    const char *name;
    int arguments; /* how many of x and y are always written; others only when they are not 0 */
};

#endif
