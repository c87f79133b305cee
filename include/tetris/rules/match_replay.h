/*
 * A whole match as one game, so that one log can replay it. Its clock runs on through the rounds
 * and the breaks between them, and its moves name their player.
 */
#ifndef TETRIS_RULES_MATCH_REPLAY_H
#define TETRIS_RULES_MATCH_REPLAY_H
#include "base/error.h"
#include "core/header.h"
#include "core/round.h"
#include "core/seat.h"
#include "tetris/rules/match_rules.h"
#include "tetris/rules/state.h"

/* The header line that gives a log these rules. Its value is always 2. */
#define HEADER_PLAYERS "players"
#define HEADER_OPPONENT "rival" /* the name of the other player; untrusted */

enum {
    ROUND_BREAK = 2000 /* ms from a result to the next countdown */
};

struct match_replay {
    struct tetris games[SIDE_COUNT]; /* of the present round */
    struct match_score score;
    struct tally earlier[SIDE_COUNT]; /* the counts of the rounds before */
    millis earlier_time;              /* and their length, without the breaks */
    struct start_position start;      /* of each round, but for its seed */
    millis time;
    millis round_began;
};

extern const struct rules match_replay_rules;

/* The state of a seat that plays by these rules, or NULL if it plays by others. */
const struct match_replay *match_replay_of(const struct seat *seat);

/* A player's score and counts over all the rounds so far, and the time that they took. */
struct tally match_replay_tally(const struct match_replay *match, enum side side);
millis match_replay_time_played(const struct match_replay *match);

/* Starts an empty recording of a match with this untrusted header. Fails as seat_start does. */
bool match_replay_start(struct seat *recording, const struct header *header, struct error *error);

/* How much of the present round a recording holds. A zeroed struct is for a new round. */
struct round_progress {
    bool begun;
    size_t copied[SIDE_COUNT]; /* entries of each log */
};

/* Both add a round that has begun, as far as both of its logs reach. */
void match_replay_add_moves(struct seat *recording, struct round_progress *progress,
                            const struct seat *own, const struct seat *opponent);
void match_replay_end_round(struct seat *recording, struct round_progress *progress,
                            const struct seat *own, const struct seat *opponent);

#endif
