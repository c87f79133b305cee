#include "tetris/net/peer_check.h"

#include "tetris/rules/match_rules.h"
#include "tetris/rules/rules.h"

static bool is_our_garbage(struct move move, const struct seat *own, const struct seat *opponent)
{
    return move.x <= match_owed(opponent, own) && move.y == match_next_hole(opponent);
}

bool peer_check_take(const struct peer_check *check, struct wire *wire, struct move move,
                     const struct seat *own, struct seat *opponent)
{
    if (move.time > wire->now - check->earliest_start + PEER_CHECK_LEAD_LIMIT) {
        return wire_end(wire, ENDING_CLOCK, NULL);
    }
    if (move.kind == MOVE_AID) {
        return wire_end(wire, ENDING_ILLEGAL, "aid");
    }
    if (move.kind == TETRIS_GARBAGE && !is_our_garbage(move, own, opponent)) {
        return wire_end(wire, ENDING_GARBAGE, NULL);
    }
    struct error error;
    return seat_replay(opponent, move, &error) || wire_end(wire, ENDING_ILLEGAL, error.message);
}

void peer_check_watch(struct peer_check *check, struct wire *wire, const struct seat *own,
                      const struct seat *opponent)
{
    const struct tetris *game = tetris_of(opponent);
    if (phase_is_over(game->phase) ||
        match_verdict(seat_summary(own), seat_summary(opponent)) != VERDICT_OPEN) {
        return;
    }
    if (wire->now - check->expected_start > game->time + PEER_CHECK_LAG_LIMIT) {
        wire_end(wire, ENDING_CLOCK, NULL);
    } else if (game->incoming.rows_received >= check->rows_sent ||
               game->incoming.count == INCOMING_LIMIT) {
        check->rows_sent = tetris_of(own)->tally.sent;
        check->sent_at = wire->now;
    } else if (wire->now > check->sent_at + PEER_CHECK_LAG_LIMIT) {
        wire_end(wire, ENDING_GARBAGE, NULL);
    }
}
