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
    int days[DAILY_SEED_COUNT]; /* yesterday, today and tomorrow */
    uint64_t seeds[DAILY_SEED_COUNT];
};

struct daily_seeds daily_seeds_make(const char *program, const char *secret, int today);
bool daily_seeds_find(const struct daily_seeds *seeds, int day, uint64_t *seed);

/* NO_DAY unless the seat plays a daily challenge. */
int daily_day_of(const struct seat *seat);
/* Whether it was dealt as the first attempt at one, and has had no help. */
bool daily_is_first_attempt(const struct seat *seat);

/* Files hold these numbers. */
enum daily_result {
    DAILY_OPEN, /* it has not ended */
    DAILY_MISSED,
    DAILY_SOLVED,
    DAILY_UNTRIED,
};

/* The first attempt at one day's challenge. */
struct daily_attempt {
    int day;
    int number;
    enum daily_result result;
    millis time; /* real time */
};

/* What the seat comes to if it is left for good now. Its day is NO_DAY unless it is such a one. */
struct daily_attempt daily_attempt_of(const struct seat *seat);

/* How a player stands on one day. */
struct daily_standing {
    struct daily_attempt attempt;
    bool yesterday_is_open;
    int streak; /* it lasts until a day is missed */
    int best_streak;
};

/* From all the player's attempts, in the order of their days. */
struct daily_standing daily_standing_on(int day, const struct daily_attempt *attempts,
                                        size_t count);
/* Whether the seat is the first attempt of that day. */
bool daily_counts(const struct daily_standing *standing, const struct seat *seat);
/* Whether that attempt is still to come, or under way. */
bool daily_is_ahead(const struct daily_standing *standing);
/* Whether a game has, or may have, the seed of a challenge that is so, whatever it calls itself. */
bool daily_is_spoiled_by(const struct daily_standing *today, const struct seat *seat,
                         const struct daily_seeds *seeds);

#endif
