#include "support/contender.h"

#include <check.h>
#include <limits.h>

#include "support/tetris_play.h"
#include "tetris/rules/rules.h"

enum {
    HOLE_COST = 40
};

struct contender contender_host(uint64_t seed)
{
    struct header rules = shipped_header("versus");
    header_set_seed(&rules, seed);
    const struct contender side = {.peer = peer_host("host", &rules, 0)};
    header_free(&rules);
    return side;
}

struct contender contender_join(void)
{
    return (struct contender){.peer = peer_join("guest", 0)};
}

void contender_free(struct contender *side)
{
    peer_close(&side->peer);
    seat_free(&side->own);
    seat_free(&side->opponent);
}

static void begin_round(struct contender *side, millis now)
{
    struct header header = header_copy(&side->peer.header);
    if (side->peer.stage == PEER_AGREED) {
        const int needed = header_get_value(&header, &mode_parameters[MODE_ROUNDS]);
        side->score = (struct match_score){.needed = needed};
    } else {
        match_score_next_round(&side->score);
    }
    struct error error;
    uint64_t seed = 0;
    ck_assert(header_get_seed(&header, &seed, &error));
    header_set_seed(&header, match_round_seed(seed, side->score.round));
    seat_free(&side->own);
    seat_free(&side->opponent);
    ck_assert(seat_start(&side->own, &tetris_rules, &header, &error));
    ck_assert(seat_start(&side->opponent, &tetris_rules, &header, &error));
    header_free(&header);
    const millis countdown = (millis)tetris_of(&side->own)->mode.countdown * MILLIS_PER_SECOND;
    side->starts_at = now + countdown - peer_begin_round(&side->peer, &side->own);
}

static void judge(struct contender *side, millis now)
{
    match_deliver(&side->own, &side->opponent);
    const enum verdict verdict =
        match_verdict(seat_summary(&side->own), seat_summary(&side->opponent));
    if (verdict != VERDICT_OPEN) {
        match_score_judge(&side->score, verdict, tetris_of(&side->own), tetris_of(&side->opponent));
        seat_check(&side->own);
        peer_end_round(&side->peer, &side->own);
        side->break_ends = now + CONTENDER_BREAK;
    }
}

static bool is_due_to_begin(const struct contender *side, millis now)
{
    return side->peer.stage == PEER_AGREED ||
           (side->peer.stage == PEER_RESTING && now >= side->break_ends &&
            match_score_outcome(&side->score) == VERDICT_OPEN);
}

void contender_update(struct contender *side, millis now)
{
    if (side->peer.stage == PEER_PLAYING && now >= side->starts_at) {
        if (seat_summary(&side->own).phase == PHASE_READY) {
            seat_play(&side->own, TETRIS_START, 0, 0);
        }
        seat_advance(&side->own, now - side->starts_at);
    }
    peer_update(&side->peer, &side->own, &side->opponent, now);
    if (side->peer.stage == PEER_PLAYING) {
        judge(side, now);
    } else if (is_due_to_begin(side, now) && peer_get_ready(&side->peer)) {
        begin_round(side, now);
    }
}

bool contender_is_running(const struct contender *side)
{
    return side->peer.stage == PEER_PLAYING && seat_summary(&side->own).phase == PHASE_RUNNING;
}

static int untidiness(const struct well *well)
{
    int cost = 0;
    unsigned roof = 0;
    for (int y = well_height(well) - 1; y >= 0; y--) {
        for (int x = 0; x < WELL_WIDTH; x++) {
            const bool filled = (well->rows[y] >> x & 1) != 0;
            cost += filled ? y : (int)(roof >> x & 1) * HOLE_COST;
        }
        roof |= well->rows[y];
    }
    return cost;
}

/* The keys for a way to place a piece: so many turns, and so many steps to one side. */
static int keys_of(int way, enum tetris_move *keys)
{
    int count = 0;
    for (int i = 0; i < way / WELL_WIDTH; i++) {
        keys[count++] = TETRIS_CLOCKWISE;
    }
    const int columns = way % WELL_WIDTH - WELL_WIDTH / 2;
    for (int i = 0; i < columns || i < -columns; i++) {
        keys[count++] = columns < 0 ? TETRIS_LEFT : TETRIS_RIGHT;
    }
    keys[count++] = TETRIS_HARD_DROP;
    return count;
}

void contender_place_well(struct contender *side)
{
    enum tetris_move keys[FACING_COUNT + WELL_WIDTH];
    int best = 0;
    int least = INT_MAX;
    for (int way = 0; way < FACING_COUNT * WELL_WIDTH; way++) {
        struct tetris game = *tetris_of(&side->own);
        game.falling.given = true; /* so that a trial is spared the costly judging of finesse */
        unsigned effects = 0;
        for (int i = 0, count = keys_of(way, keys); i < count; i++) {
            tetris_apply(&game, keys[i], &effects);
        }
        const int cost = untidiness(&game.well);
        if (cost < least) {
            least = cost;
            best = way;
        }
    }
    for (int i = 0, count = keys_of(best, keys); i < count; i++) {
        seat_play(&side->own, (int)keys[i], 0, 0);
    }
}
