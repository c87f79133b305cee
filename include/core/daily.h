/* The challenge of a day, and how one player has done at them. Days count from 1970, in UTC. */
#ifndef CORE_DAILY_H
#define CORE_DAILY_H

#include <stdbool.h>

#include "core/seat.h"

#define HEADER_DAILY "daily"     /* the day whose challenge the game is */
#define HEADER_ATTEMPT "attempt" /* only in a first attempt: a number that tells it from others */

enum {
    NO_DAY = -1,
    DAILY_SEED_COUNT = 3
};

/* The same on every machine that has the same `secret`, which at home is "". */
uint64_t daily_seed(const char *program, int day, const char *secret);

/* What a game is told in place of an arcade's secret, from which every day would follow. */
struct daily_seeds {
    int days[DAILY_SEED_COUNT]; /* the last that the player tried, today and tomorrow */
    uint64_t seeds[DAILY_SEED_COUNT];
};

struct daily_seeds daily_seeds_make(const char *program, const char *secret, int tried, int today);
bool daily_seeds_find(const struct daily_seeds *seeds, int day, uint64_t *seed);

/* NO_DAY unless the seat plays a daily challenge. */
int daily_day_of(const struct seat *seat);
/* Whether it was dealt as the first attempt at one, and has had no help. */
bool daily_is_first_attempt(const struct seat *seat);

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
/*
 * Takes note of a challenge that has begun, ended or been `given_up`. Beginning a second attempt
 * gives the first one up. Returns whether that changed anything.
 */
bool daily_note(struct daily_standing *standing, const struct seat *seat, bool given_up);
/* Whether the player's own attempt at `day` is still to come, or under way. */
bool daily_is_ahead(const struct daily_standing *standing, int day, int today);
/* Whether a game has, or may have, the seed of a challenge that is so, whatever it calls itself. */
bool daily_is_spoiled_by(const struct daily_standing *standing, const struct seat *seat,
                         const struct daily_seeds *seeds, int today);
/* A streak lasts until a day is missed. */
int daily_streak(const struct daily_standing *standing, int today);

#endif
