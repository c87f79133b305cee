/*
 * Checks one round of a distant opponent: each move by replaying it, and beyond the rules that they
 * take the garbage that we send and that their clock keeps time. It reads no clock itself.
 */
#ifndef TETRIS_NET_PEER_CHECK_H
#define TETRIS_NET_PEER_CHECK_H
#include <stdbool.h>

#include "base/millis.h"
#include "core/seat.h"
#include "tetris/net/wire.h"

/* In milliseconds. The lag outlasts WIRE_SILENCE_LIMIT, so a stall is reported as silence. */
enum {
    PEER_CHECK_LEAD_LIMIT = 2000,
    PEER_CHECK_LAG_LIMIT = 8000,
};

struct peer_check {
    millis earliest_start; /* of the opponent's game, in our real time */
    millis expected_start;
    int rows_sent; /* in all, by `sent_at` */
    millis sent_at;
};

/* Replays a move into `opponent`, or ends the wire. */
bool peer_check_take(const struct peer_check *check, struct wire *wire, struct move move,
                     const struct seat *own, struct seat *opponent);
/* Ends the wire if the opponent is overdue. Call it when every line that has come has been taken.
 */
void peer_check_watch(struct peer_check *check, struct wire *wire, const struct seat *own,
                      const struct seat *opponent);

#endif
