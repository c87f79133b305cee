/*
 * Checks one round of a distant rival: each move by replaying it, and beyond the rules that they
 * take the garbage that we send and that their clock keeps time. It reads no clock itself.
 */
#ifndef TETRIS_NET_REFEREE_H
#define TETRIS_NET_REFEREE_H
#include <stdbool.h>

#include "base/millis.h"
#include "core/seat.h"
#include "tetris/net/wire.h"

/* In milliseconds. The lag outlasts WIRE_SILENCE_LIMIT, so a stall is reported as silence. */
enum {
    REFEREE_LEAD_LIMIT = 2000,
    REFEREE_LAG_LIMIT = 8000,
};

struct referee {
    millis earliest_start; /* of the rival's game, in our real time */
    millis expected_start;
    int rows_sent; /* in all, by `sent_at` */
    millis sent_at;
};

/* Replays a move into `rival`, or ends the wire. */
bool referee_take(const struct referee *referee, struct wire *wire, struct move move,
                  const struct seat *own, struct seat *rival);
/* Ends the wire if the rival is overdue. Call it when every line that has come has been taken. */
void referee_watch(struct referee *referee, struct wire *wire, const struct seat *own,
                   const struct seat *rival);

#endif
