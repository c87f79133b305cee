#include "tetris/rules/bout.h"

#include <stdlib.h>
#include <string.h>

#include "base/digest.h"
#include "base/language.h"
#include "base/memory.h"
#include "tetris/rules/rules.h"

/* The player's kinds of move come first, and then the rival's in the same order. */
enum {
    RIVAL_MOVES = TETRIS_MOVE_COUNT,
    BOUT_ROUND = SIDE_COUNT * TETRIS_MOVE_COUNT, /* starts both games */
    BOUT_MOVE_COUNT,
};

#define BOTH_SIDES(kind, name, arguments)                                                          \
    [kind] = {name, arguments}, [RIVAL_MOVES + (kind)] = {"rival_" name, arguments},

static const struct move_type move_types[BOUT_MOVE_COUNT] = {[BOUT_ROUND] = {"round", 0},
                                                             TETRIS_MOVES(BOTH_SIDES)};

static void *copy(const void *state)
{
    return COPY_ARRAY(struct bout, state, 1);
}

static void deal(struct bout *bout)
{
    const struct outset *outset = &bout->outset;
    const uint64_t seed = duel_round_seed(outset->seed, bout->standing.round);
    bout->games[SIDE_OWN] = tetris_new(outset->mode, seed, &outset->position);
    bout->games[SIDE_RIVAL] = bout->games[SIDE_OWN];
}

static void *start(const struct header *header, struct error *error)
{
    struct bout bout = {.time = 0};
    if (!outset_read(&bout.outset, header, error)) {
        return NULL;
    }
    bout.standing.needed = bout.outset.mode.rounds;
    if (bout.standing.needed == 0 || strcmp(header_get(header, HEADER_PLAYERS), "2") != 0) {
        error_set(error, _("a match needs 2 players and a mode with rounds"));
        return NULL;
    }
    deal(&bout);
    return copy(&bout);
}

static enum phase phase_of(const struct bout *bout)
{
    const enum verdict outcome = standing_outcome(&bout->standing);
    if (outcome != VERDICT_OPEN) {
        return outcome == VERDICT_WON ? PHASE_WON : PHASE_LOST;
    }
    return bout->games[SIDE_OWN].phase == PHASE_READY ? PHASE_READY : PHASE_RUNNING;
}

static bool is_in_round(const struct bout *bout)
{
    return phase_of(bout) == PHASE_RUNNING && bout->standing.verdict == VERDICT_OPEN;
}

static void judge(struct bout *bout)
{
    standing_judge(&bout->standing, duel_verdict(tetris_rules.summary(&bout->games[SIDE_OWN]),
                                                 tetris_rules.summary(&bout->games[SIDE_RIVAL])));
}

static millis deadline(const void *state)
{
    const struct bout *bout = state;
    if (!is_in_round(bout)) {
        return NEVER;
    }
    const struct tetris *own = &bout->games[SIDE_OWN];
    const struct tetris *rival = &bout->games[SIDE_RIVAL];
    if (own->phase == PHASE_LOST || rival->phase == PHASE_LOST) {
        return bout->time + 1; /* the survivor wins by outlasting this millisecond */
    }
    return bout->round_began + earliest(tetris_deadline(own), tetris_deadline(rival));
}

static void advance(void *state, millis time, unsigned *effects)
{
    struct bout *bout = state;
    while (is_in_round(bout) && bout->time < time) {
        bout->time = earliest(time, deadline(bout));
        for (int side = 0; side < SIDE_COUNT; side++) {
            tetris_advance(&bout->games[side], bout->time - bout->round_began, effects);
        }
        judge(bout);
    }
    if (phase_of(bout) == PHASE_RUNNING) {
        bout->time = time;
    }
}

struct tally bout_tally(const struct bout *bout, enum side side)
{
    const struct tally *present = &bout->games[side].tally;
    struct tally total = bout->earlier[side];
    total.score += present->score;
    total.rows += present->rows;
    total.pieces += present->pieces;
    total.presses += present->presses;
    total.attack += present->attack;
    total.faults += present->faults;
    return total;
}

millis bout_time_played(const struct bout *bout)
{
    return bout->earlier_time + earliest(bout->games[SIDE_OWN].time, bout->games[SIDE_RIVAL].time);
}

static bool begin_round(struct bout *bout, unsigned *effects)
{
    if (is_in_round(bout) || phase_is_over(phase_of(bout))) {
        return false;
    }
    if (phase_of(bout) != PHASE_READY) {
        for (int side = 0; side < SIDE_COUNT; side++) {
            bout->earlier[side] = bout_tally(bout, (enum side)side);
        }
        bout->earlier_time = bout_time_played(bout);
        standing_next_round(&bout->standing);
        deal(bout);
    }
    bout->round_began = bout->time;
    for (int side = 0; side < SIDE_COUNT; side++) {
        tetris_apply(&bout->games[side], TETRIS_START, effects);
    }
    judge(bout);
    return true;
}

static bool apply(void *state, struct move move, unsigned *effects)
{
    struct bout *bout = state;
    if (move.kind == BOUT_ROUND) {
        return move.x == 0 && move.y == 0 && bout->standing.round < ROUND_LIMIT - 1 &&
               begin_round(bout, effects);
    }
    struct tetris *game = &bout->games[move.kind < RIVAL_MOVES ? SIDE_OWN : SIDE_RIVAL];
    move.kind %= TETRIS_MOVE_COUNT;
    if (!is_in_round(bout) || !tetris_rules.apply(game, move, effects)) {
        return false;
    }
    judge(bout);
    return true;
}

static struct summary summary(const void *state)
{
    const struct bout *bout = state;
    return (struct summary){.phase = phase_of(bout),
                            .ranking = RANKING_NONE,
                            .time = bout->time,
                            .score = bout->standing.wins[SIDE_OWN]};
}

static uint32_t digest(const void *state)
{
    const struct bout *bout = state;
    uint32_t sum = DIGEST_START;
    for (int side = 0; side < SIDE_COUNT; side++) {
        sum = digest_number(sum, bout->standing.wins[side]);
        sum = digest_number(sum, tetris_rules.digest(&bout->games[side]));
    }
    return sum;
}

const struct rules bout_rules = {
    .name = "ctetris",
    .moves = move_types,
    .move_count = COUNT_OF(move_types),
    .start = start,
    .copy = copy,
    .release = free,
    .advance = advance,
    .apply = apply,
    .deadline = deadline,
    .summary = summary,
    .digest = digest,
};

const struct bout *bout_of(const struct seat *seat)
{
    return seat->rules == &bout_rules ? seat->state : NULL;
}

bool bout_start(struct seat *record, const struct header *header, struct error *error)
{
    struct header marked = header_copy(header);
    header_set(&marked, HEADER_PLAYERS, "2");
    const bool started = seat_start(record, &bout_rules, &marked, error);
    header_free(&marked);
    return started;
}

static millis time_of(const struct log *log, size_t index)
{
    return index < log->count ? log->moves[index].time : NEVER;
}

/* Copies the moves of both logs up to `end`, in the order of their times. */
static void merge(struct seat *record, const struct log *const logs[SIDE_COUNT], millis end)
{
    size_t next[SIDE_COUNT] = {0};
    for (;;) {
        const bool own_first =
            time_of(logs[SIDE_OWN], next[SIDE_OWN]) <= time_of(logs[SIDE_RIVAL], next[SIDE_RIVAL]);
        const enum side side = own_first ? SIDE_OWN : SIDE_RIVAL;
        if (time_of(logs[side], next[side]) > end) {
            return;
        }
        const struct move move = logs[side]->moves[next[side]++];
        if (move.kind > TETRIS_START) {
            seat_advance(record, bout_of(record)->round_began + move.time);
            seat_play(record, move.kind + (own_first ? 0 : RIVAL_MOVES), move.x, move.y);
        }
    }
}

void bout_add_round(struct seat *record, const struct seat *own, const struct seat *rival)
{
    const struct bout *bout = bout_of(record);
    seat_advance(record, bout->time + ROUND_BREAK);
    if (!seat_play(record, BOUT_ROUND, 0, 0)) {
        return;
    }
    const millis end = earliest(seat_summary(own).time, seat_summary(rival).time);
    merge(record, (const struct log *const[]){&own->log, &rival->log}, end);
    const enum verdict verdict = duel_verdict(seat_summary(own), seat_summary(rival));
    const bool outlasted = verdict == VERDICT_WON || verdict == VERDICT_LOST;
    seat_advance(record, bout->round_began + end + (outlasted ? 1 : 0));
    seat_check(record);
}
