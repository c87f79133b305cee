/* The current game: a seat, and the clock that turns real time into its game time. */
#ifndef APP_MATCH_H
#define APP_MATCH_H

#include <stdbool.h>

#include "base/millis.h"
#include "core/seat.h"

struct match {
    struct seat seat;
    bool starting; /* a game is about to start by itself, as in a countdown */
    bool paused;
    bool unpausable;  /* nothing stops its clock, as when somebody else is playing too */
    bool unrecorded;  /* it is neither saved nor counted */
    bool halted;      /* it is over, though its own rules may not say so */
    bool replayed;    /* the viewer shows it, and nobody plays it */
    bool counted;     /* the hall of fame has had its chance at this game */
    millis synced_at; /* the real time that the seat's game time stands for */
    millis ended_at;  /* the real time at which the game ended; NEVER while it has not */
};

/* Takes over `seat`, freeing the one before. */
void match_begin(struct match *match, struct seat *seat, millis now);

enum phase match_phase(const struct match *match);
/* Running or about to start, paused or not. */
bool match_is_under_way(const struct match *match);
/* Running and not paused. */
bool match_is_live(const struct match *match);

/* Brings game time up to the real time `now`. */
void match_sync(struct match *match, millis now);
/* The real time at which the game's clock will show `game_time`; NEVER if it is standing. */
millis match_real_time(const struct match *match, millis game_time);

#endif
