#include "tetris/rules/match_replay.h"

#include <stdlib.h>
#include <string.h>

#include "base/digest.h"
#include "base/language.h"
#include "base/memory.h"
#include "tetris/rules/rules.h"

/* The player's kinds of move come first, and then the opponent's in the same order. */
enum {
    OPPONENT_MOVES = TETRIS_MOVE_COUNT,
    MATCH_ROUND = SIDE_COUNT * TETRIS_MOVE_COUNT, /* starts both games */
    MATCH_MOVE_COUNT,
};

#define BOTH_SIDES(kind, name, arguments)                                                          \
    [kind] = {name, arguments}, [OPPONENT_MOVES + (kind)] = {"rival_" name, arguments},

static const struct move_type move_types[MATCH_MOVE_COUNT] = {[MATCH_ROUND] = {"round", 0},
                                                              TETRIS_MOVES(BOTH_SIDES)};

static void *copy(const void *state)
{
    return COPY_ARRAY(struct match_replay, state, 1);
}

static void deal(struct match_replay *match)
{
    const struct start_position *start = &match->start;
    const uint64_t seed = match_round_seed(start->seed, match->score.round);
    match->games[SIDE_OWN] = tetris_new(start->mode, seed, &start->position);
    match->games[SIDE_OPPONENT] = match->games[SIDE_OWN];
}

static void *start(const struct header *header, struct error *error)
{
    struct match_replay match = {.time = 0};
    if (!start_position_read(&match.start, header, error)) {
        return NULL;
    }
    match.score.needed = match.start.mode.rounds;
    if (match.score.needed == 0 || strcmp(header_get(header, HEADER_PLAYERS), "2") != 0) {
        error_set(error, _("a match needs 2 players and a mode with rounds"));
        return NULL;
    }
    deal(&match);
    return copy(&match);
}

static enum phase phase_of(const struct match_replay *match)
{
    const enum round_result outcome = match_score_outcome(&match->score);
    if (outcome != ROUND_OPEN) {
        return outcome == ROUND_WON ? PHASE_WON : PHASE_LOST;
    }
    return match->games[SIDE_OWN].phase == PHASE_READY ? PHASE_READY : PHASE_RUNNING;
}

static bool is_in_round(const struct match_replay *match)
{
    return phase_of(match) == PHASE_RUNNING && match->score.result == ROUND_OPEN;
}

static void check_round(struct match_replay *match)
{
    match_score_add(&match->score,
                    round_result_of(tetris_rules.summary(&match->games[SIDE_OWN]),
                                    tetris_rules.summary(&match->games[SIDE_OPPONENT])),
                    &match->games[SIDE_OWN], &match->games[SIDE_OPPONENT]);
}

static millis deadline(const void *state)
{
    const struct match_replay *match = state;
    if (!is_in_round(match)) {
        return NEVER;
    }
    const struct tetris *own = &match->games[SIDE_OWN];
    const struct tetris *opponent = &match->games[SIDE_OPPONENT];
    if (phase_is_over(own->phase) || phase_is_over(opponent->phase)) {
        return match->time + 1; /* the survivor wins by outlasting this millisecond */
    }
    return match->round_began + earliest(tetris_deadline(own), tetris_deadline(opponent));
}

static void advance(void *state, millis time, unsigned *effects)
{
    struct match_replay *match = state;
    while (is_in_round(match) && match->time < time) {
        match->time = earliest(time, deadline(match));
        for (int side = 0; side < SIDE_COUNT; side++) {
            tetris_advance(&match->games[side], match->time - match->round_began, effects);
        }
        check_round(match);
    }
    if (phase_of(match) == PHASE_RUNNING) {
        match->time = time;
    }
}

struct tally match_replay_tally(const struct match_replay *match, enum side side)
{
    const struct tally *present = &match->games[side].tally;
    struct tally total = match->earlier[side];
    total.score += present->score;
    total.rows += present->rows;
    total.pieces += present->pieces;
    total.presses += present->presses;
    total.attack += present->attack;
    total.faults += present->faults;
    return total;
}

millis match_replay_time_played(const struct match_replay *match)
{
    return match->earlier_time +
           earliest(match->games[SIDE_OWN].time, match->games[SIDE_OPPONENT].time);
}

static bool begin_round(struct match_replay *match, unsigned *effects)
{
    if (is_in_round(match) || phase_is_over(phase_of(match))) {
        return false;
    }
    if (phase_of(match) != PHASE_READY) {
        for (int side = 0; side < SIDE_COUNT; side++) {
            match->earlier[side] = match_replay_tally(match, (enum side)side);
        }
        match->earlier_time = match_replay_time_played(match);
        match_score_next_round(&match->score);
        deal(match);
    }
    match->round_began = match->time;
    for (int side = 0; side < SIDE_COUNT; side++) {
        tetris_apply(&match->games[side], TETRIS_START, effects);
    }
    check_round(match);
    return true;
}

static bool apply(void *state, struct move move, unsigned *effects)
{
    struct match_replay *match = state;
    if (move.kind == MATCH_ROUND) {
        return move.x == 0 && move.y == 0 && match->score.round < ROUND_LIMIT - 1 &&
               begin_round(match, effects);
    }
    struct tetris *game = &match->games[move.kind < OPPONENT_MOVES ? SIDE_OWN : SIDE_OPPONENT];
    move.kind %= TETRIS_MOVE_COUNT;
    if (!is_in_round(match) || !tetris_rules.apply(game, move, effects)) {
        return false;
    }
    check_round(match);
    return true;
}

static struct summary summary(const void *state)
{
    const struct match_replay *match = state;
    return (struct summary){.phase = phase_of(match),
                            .ranking = RANKING_NONE,
                            .time = match->time,
                            .score = match->score.wins[SIDE_OWN]};
}

static uint32_t digest(const void *state)
{
    const struct match_replay *match = state;
    uint32_t sum = DIGEST_START;
    for (int side = 0; side < SIDE_COUNT; side++) {
        sum = digest_number(sum, match->score.wins[side]);
        sum = digest_number(sum, tetris_rules.digest(&match->games[side]));
    }
    return sum;
}

const struct rules match_replay_rules = {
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

const struct match_replay *match_replay_of(const struct seat *seat)
{
    return seat->rules == &match_replay_rules ? seat->state : NULL;
}

bool match_replay_start(struct seat *recording, const struct header *header, struct error *error)
{
    struct header marked = header_copy(header);
    header_set(&marked, HEADER_PLAYERS, "2");
    const bool started = seat_start(recording, &match_replay_rules, &marked, error);
    header_free(&marked);
    return started;
}

static millis time_of(const struct log *log, size_t index)
{
    return index < log->count ? log->moves[index].time : NEVER;
}

/* Copies the moves of both logs up to `end`, in the order of their times. */
static void merge(struct seat *recording, size_t next[SIDE_COUNT],
                  const struct log *const logs[SIDE_COUNT], millis end)
{
    for (;;) {
        const bool own_first = time_of(logs[SIDE_OWN], next[SIDE_OWN]) <=
                               time_of(logs[SIDE_OPPONENT], next[SIDE_OPPONENT]);
        const enum side side = own_first ? SIDE_OWN : SIDE_OPPONENT;
        if (time_of(logs[side], next[side]) > end) {
            return;
        }
        const struct move move = logs[side]->moves[next[side]++];
        if (move.kind > TETRIS_START) {
            seat_advance(recording, match_replay_of(recording)->round_began + move.time);
            seat_play(recording, move.kind + (own_first ? 0 : OPPONENT_MOVES), move.x, move.y);
        }
    }
}

static millis common_time(const struct seat *own, const struct seat *opponent)
{
    return earliest(seat_summary(own).time, seat_summary(opponent).time);
}

/* False if the recording can take no further round. */
static bool copy_moves(struct seat *recording, struct round_progress *progress,
                       const struct seat *own, const struct seat *opponent, millis end)
{
    if (!progress->begun) {
        seat_advance(recording, match_replay_of(recording)->time + ROUND_BREAK);
        progress->begun = seat_play(recording, MATCH_ROUND, 0, 0);
    }
    if (progress->begun) {
        merge(recording, progress->copied, (const struct log *const[]){&own->log, &opponent->log},
              end);
    }
    return progress->begun;
}

/* Either player may yet move in the millisecond that they have reached. */
void match_replay_add_moves(struct seat *recording, struct round_progress *progress,
                            const struct seat *own, const struct seat *opponent)
{
    copy_moves(recording, progress, own, opponent, common_time(own, opponent) - 1);
}

void match_replay_end_round(struct seat *recording, struct round_progress *progress,
                            const struct seat *own, const struct seat *opponent)
{
    const millis end = common_time(own, opponent);
    if (copy_moves(recording, progress, own, opponent, end)) {
        const enum round_result result = round_result_of(seat_summary(own), seat_summary(opponent));
        const bool outlasted = result == ROUND_WON || result == ROUND_LOST;
        seat_advance(recording,
                     match_replay_of(recording)->round_began + end + (outlasted ? 1 : 0));
        seat_check(recording);
    }
    *progress = (struct round_progress){0};
}
