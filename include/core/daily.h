/* The challenge of a day, and how one player has done at them. Days count from 1970, in UTC. */
#ifndef CORE_DAILY_H
#define CORE_DAILY_H

#include <stdbool.h>

#include "core/seat.h"

#define HEADER_DAILY "daily"     /* the day whose challenge the game is */
#define HEADER_ATTEMPT "attempt" /* a number that tells it from other tries at the same */

enum {
    SECONDS_PER_DAY = 24 * 60 * 60,
    NO_DAY = -1
};

/* The same on every machine. */
uint64_t daily_seed(const char *program, int day);
/* NO_DAY unless the seat plays a daily challenge. */
int daily_day_of(const struct seat *seat);

enum daily_result {
    DAILY_OPEN, /* the first attempt has not ended */
    DAILY_MISSED,
    DAILY_SOLVED,
};

/* A zeroed struct is a player who has tried none. */
struct daily_standing {
    int day; /* of the latest challenge that was tried, which the next three are about */
    int attempt;
    enum daily_result result;
    millis time;
    int solved_day; /* the latest that was solved, which ends the streak */
    int streak;
    int best_streak;
};

/* Whether the seat is the first attempt at the latest day. */
bool daily_counts(const struct daily_standing *standing, const struct seat *seat);
/* Takes note of a challenge that has begun or ended. Returns whether that changed anything. */
bool daily_note(struct daily_standing *standing, const struct seat *seat);
/* A streak lasts until a day is missed. */
int daily_streak(const struct daily_standing *standing, int today);

#endif
