#include "tetris/rules/duel.h"

#include "base/number.h"
#include "base/random.h"
#include "tetris/rules/rules.h"

/* Apart from those of the pieces and of the rows to dig through. */
enum {
    ATTACK_STREAM = 2,
    ROUND_STREAM = 3,
};

int duel_owed(const struct seat *receiver, const struct seat *sender)
{
    return tetris_of(sender)->tally.sent - tetris_of(receiver)->incoming.rows_received;
}

int duel_next_hole(const struct seat *receiver)
{
    const struct tetris *game = tetris_of(receiver);
    struct random random = random_seeded(game->seed, ATTACK_STREAM);
    random = random_seeded(random_next(&random), (unsigned)game->incoming.attacks_received);
    return random_below(&random, WELL_WIDTH);
}

void duel_deliver(struct seat *receiver, const struct seat *sender)
{
    bool taken = true;
    while (taken && duel_owed(receiver, sender) > 0) {
        const int rows = min_int(duel_owed(receiver, sender), ATTACK_ROW_LIMIT);
        taken = seat_play(receiver, TETRIS_GARBAGE, rows, duel_next_hole(receiver));
    }
}

/* A game that is running can still end in its present millisecond. */
static bool outlasts(struct summary survivor, struct summary loser)
{
    return loser.phase == PHASE_LOST && survivor.time > loser.time;
}

enum verdict duel_verdict(struct summary own, struct summary rival)
{
    if (outlasts(own, rival)) {
        return VERDICT_WON;
    }
    if (outlasts(rival, own)) {
        return VERDICT_LOST;
    }
    return own.phase == PHASE_LOST && rival.phase == PHASE_LOST ? VERDICT_DRAWN : VERDICT_OPEN;
}

uint64_t duel_round_seed(uint64_t match_seed, int round)
{
    struct random random = random_seeded(match_seed, ROUND_STREAM);
    uint64_t seed = match_seed;
    for (int i = 0; i < round; i++) {
        seed = random_next(&random);
    }
    return seed;
}
