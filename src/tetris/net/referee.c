#include "tetris/net/referee.h"

#include "tetris/rules/duel.h"
#include "tetris/rules/rules.h"

static bool is_our_garbage(struct move move, const struct seat *own, const struct seat *rival)
{
    return move.x <= duel_owed(rival, own) && move.y == duel_next_hole(rival);
}

bool referee_take(const struct referee *referee, struct wire *wire, struct move move,
                  const struct seat *own, struct seat *rival)
{
    if (move.time > wire->now - referee->earliest_start + REFEREE_LEAD_LIMIT) {
        return wire_end(wire, ENDING_CLOCK, NULL);
    }
    if (move.kind == MOVE_AID) {
        return wire_end(wire, ENDING_ILLEGAL, "aid");
    }
    if (move.kind == TETRIS_GARBAGE && !is_our_garbage(move, own, rival)) {
        return wire_end(wire, ENDING_GARBAGE, NULL);
    }
    struct error error;
    return seat_replay(rival, move, &error) || wire_end(wire, ENDING_ILLEGAL, error.message);
}

void referee_watch(struct referee *referee, struct wire *wire, const struct seat *own,
                   const struct seat *rival)
{
    const struct tetris *game = tetris_of(rival);
    if (phase_is_over(game->phase) ||
        duel_verdict(seat_summary(own), seat_summary(rival)) != VERDICT_OPEN) {
        return;
    }
    if (wire->now - referee->expected_start > game->time + REFEREE_LAG_LIMIT) {
        wire_end(wire, ENDING_CLOCK, NULL);
    } else if (game->incoming.rows_received >= referee->rows_sent ||
               game->incoming.count == INCOMING_LIMIT) {
        referee->rows_sent = tetris_of(own)->tally.sent;
        referee->sent_at = wire->now;
    } else if (wire->now > referee->sent_at + REFEREE_LAG_LIMIT) {
        wire_end(wire, ENDING_GARBAGE, NULL);
    }
}
