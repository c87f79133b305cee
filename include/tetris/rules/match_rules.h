/*
 * Two seats that play against each other. Each has its own log and its own clock, and the garbage
 * that it receives is a move in that log, so neither ever waits for the other.
 */
#ifndef TETRIS_RULES_MATCH_RULES_H
#define TETRIS_RULES_MATCH_RULES_H
#include <stdbool.h>
#include <stdint.h>

#include "core/header.h"
#include "core/round.h"
#include "core/seat.h"
#include "tetris/rules/state.h"

/* The hole of the next attack that `receiver` logs. It follows from the seed. */
int match_next_hole(const struct seat *receiver);
/* Logs what is owed as garbage at the receiver's present time, as far as its rules take it. */
void match_deliver(struct seat *receiver, const struct seat *sender);
/* The same, given the rows that it is owed in all. */
void match_receive(struct seat *receiver, int owed);

/* The seed of both players' pieces in a round. Round 0 has the match's own. */
uint64_t match_round_seed(uint64_t match_seed, int round);

enum side {
    SIDE_OWN, /* the player at this keyboard, or the one who saved the replay */
    SIDE_OPPONENT,
    SIDE_COUNT,
};

enum {
    ROUND_LIMIT = 1000 /* in one match, drawn ones included */
};

/* What is shown of a round that is over. */
struct round_stats {
    int number; /* from 0 */
    enum round_result result;
    millis time;
    int pieces[SIDE_COUNT];
    int attack[SIDE_COUNT];
};

enum {
    ROUNDS_KEPT = 17 /* the most that a match can have without a draw */
};

/* The score of a match, in rounds. */
struct match_score {
    int needed; /* rounds that win the match */
    int wins[SIDE_COUNT];
    int round;                              /* the present one, from 0; drawn ones count */
    enum round_result result;               /* on the present round */
    struct round_stats rounds[ROUNDS_KEPT]; /* the latest, in order */
    int round_count;
};

/* Takes the result on a round that was open. */
void match_score_add(struct match_score *score, enum round_result result, const struct tetris *own,
                     const struct tetris *opponent);
void match_score_next_round(struct match_score *score);
/* The result on the match, which is never a draw. */
enum round_result match_score_outcome(const struct match_score *score);

#endif
