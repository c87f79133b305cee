/*
 * A whole round as one game, so that one log can replay it. It has the moves of all the seats in
 * the order of their times, and three moves of its own.
 */
#ifndef CORE_ROUND_LOG_H
#define CORE_ROUND_LOG_H

#include <stdbool.h>

#include "core/round.h"

/* The seat of whoever saved the log, from 1. Its result is theirs. */
#define HEADER_OWN_SEAT "own"

/* They follow a game's own moves in its table. */
#define ROUND_MOVES                                                                                \
    {"player", 1}, {"leave", 0},                                                                   \
    {                                                                                              \
        "end", 0                                                                                   \
    }
enum {
    ROUND_MOVE_COUNT = 3
};

/* The rules of such a log, for a game's table of moves and a `start` that calls round_log_start. */
#define ROUND_LOG_RULES(program, table, starter)                                                   \
    {                                                                                              \
        .name = (program), .moves = (table), .move_count = sizeof(table) / sizeof *(table),        \
        .start = (starter), .release = round_log_release, .advance = round_log_advance,            \
        .apply = round_log_apply, .deadline = round_log_deadline, .summary = round_log_summary,    \
        .digest = round_log_digest                                                                 \
    }

/* These serve their namesakes in struct rules. A viewer plays the seats apart, so none copies. */
void *round_log_start(const struct rules *rules, const struct header *header, struct error *error);
void round_log_release(void *state);
void round_log_advance(void *state, millis time, unsigned *effects);
bool round_log_apply(void *state, struct move move, unsigned *effects);
millis round_log_deadline(const void *state);
struct summary round_log_summary(const void *state);
uint32_t round_log_digest(const void *state);

/* The round that a seat replays, or NULL if it plays by other rules. */
const struct round *round_of(const struct seat *replay);
int round_own_seat(const struct seat *replay);

/* Turns the replay of a round into that of its own seat. It leaves any other as it is. */
void round_keep_own_seat(struct seat *replay);

/* Such a log as it grows. A zeroed struct is none. */
struct round_recording {
    struct seat seat;
    size_t copied[SEAT_LIMIT]; /* entries of each log, or SIZE_MAX once its end is in too */
};

/* Adds the moves that no other can still precede, or all of them if the round is `over`. */
void round_recording_update(struct round_recording *recording, const struct round *round,
                            bool over);

#endif
