/*
 * Two seats that play against each other. Each has its own log and its own clock, and the garbage
 * that it receives is a move in that log, so neither ever waits for the other.
 */
#ifndef TETRIS_RULES_DUEL_H
#define TETRIS_RULES_DUEL_H
#include <stdint.h>

#include "core/header.h"
#include "core/seat.h"

/* As one of the two sees it. */
enum verdict {
    VERDICT_OPEN,
    VERDICT_WON,
    VERDICT_LOST,
    VERDICT_DRAWN,
};

/* The rows that `sender` has sent and `receiver` has not logged. Below 0 if it logged too many. */
int duel_owed(const struct seat *receiver, const struct seat *sender);
/* The hole of the next attack that `receiver` logs. It follows from the seed. */
int duel_next_hole(const struct seat *receiver);
/* Logs what is owed as garbage at the receiver's present time, as far as its rules take it. */
void duel_deliver(struct seat *receiver, const struct seat *sender);

/*
 * Whoever topped out at the earlier game time loses, and the same millisecond is a draw. It is open
 * until the other game has ended too or has gone past that time, and after that it never changes.
 */
enum verdict duel_verdict(struct summary own, struct summary rival);

/* The seed of both players' pieces in a round. Round 0 has the match's own. */
uint64_t duel_round_seed(uint64_t match_seed, int round);

#endif
