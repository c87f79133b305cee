#include "tetris/rules/match_rules.h"

#include <assert.h>
#include <string.h>

#include "base/number.h"
#include "base/random.h"
#include "tetris/rules/rules.h"

/* Apart from those of the pieces and of the rows to dig through. */
enum {
    ATTACK_STREAM = 2,
    ROUND_STREAM = 3,
};

int match_next_hole(const struct seat *receiver)
{
    const struct tetris *game = tetris_of(receiver);
    struct random random = random_seeded(game->seed, ATTACK_STREAM);
    random = random_seeded(random_next(&random), (unsigned)game->incoming.attacks_received);
    return random_below(&random, WELL_WIDTH);
}

void match_receive(struct seat *receiver, int owed)
{
    const struct incoming *incoming = &tetris_of(receiver)->incoming;
    bool taken = true;
    while (taken && owed > incoming->rows_received) {
        const int rows = min_int(owed - incoming->rows_received, ATTACK_ROW_LIMIT);
        taken = seat_play(receiver, TETRIS_GARBAGE, rows, match_next_hole(receiver));
    }
}

void match_deliver(struct seat *receiver, const struct seat *sender)
{
    match_receive(receiver, tetris_of(sender)->tally.sent);
}

uint64_t match_round_seed(uint64_t match_seed, int round)
{
    struct random random = random_seeded(match_seed, ROUND_STREAM);
    uint64_t seed = match_seed;
    for (int i = 0; i < round; i++) {
        seed = random_next(&random);
    }
    return seed;
}

void match_score_add(struct match_score *score, enum round_result result, const struct tetris *own,
                     const struct tetris *opponent)
{
    if (score->round_count == ROUNDS_KEPT) {
        memmove(score->rounds, score->rounds + 1,
                (size_t)--score->round_count * sizeof *score->rounds);
    }
    score->rounds[score->round_count++] =
        (struct round_stats){score->round,
                             result,
                             result == ROUND_WON ? opponent->time : own->time,
                             {own->tally.pieces, opponent->tally.pieces},
                             {own->tally.attack, opponent->tally.attack}};
    assert(score->result == ROUND_OPEN);
    score->result = result;
    score->wins[SIDE_OWN] += result == ROUND_WON;
    score->wins[SIDE_OPPONENT] += result == ROUND_LOST;
}

void match_score_next_round(struct match_score *score)
{
    score->round++;
    score->result = ROUND_OPEN;
}

enum round_result match_score_outcome(const struct match_score *score)
{
    if (score->wins[SIDE_OWN] >= score->needed) {
        return ROUND_WON;
    }
    return score->wins[SIDE_OPPONENT] >= score->needed ? ROUND_LOST : ROUND_OPEN;
}
