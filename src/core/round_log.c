#include "core/round_log.h"

#include <stdlib.h>

#include "base/digest.h"
#include "base/language.h"
#include "base/memory.h"

/* Counted from the end of the game's own kinds. */
enum round_move {
    ROUND_PLAYER, /* the next moves are this seat's, whose clock has come so far */
    ROUND_LEAVE,
    ROUND_END,
};

struct round_log {
    struct round round;
    int own;
    int mover;
    millis time;
    bool ended;
};

static int kind_of(const struct round *round, enum round_move move)
{
    return (int)round->seats[0].rules->move_count + (int)move;
}

void *round_log_start(const struct rules *rules, const struct header *header, struct error *error)
{
    const char *own = header_get(header, HEADER_OWN_SEAT);
    struct round_log log = {.own = 1};
    if (!round_start(&log.round, rules, header, error)) {
        return NULL;
    }
    if (own != NULL && !number_parse_int(own, 1, log.round.count, &log.own)) {
        round_free(&log.round);
        error_set(error, _("the round has no seat \"%.20s\""), own);
        return NULL;
    }
    log.own--;
    return COPY_ARRAY(struct round_log, &log, 1);
}

void round_log_release(void *state)
{
    struct round_log *log = state;
    round_free(&log->round);
    free(log);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the table of rules sets the type. */
void round_log_advance(void *state, millis time, unsigned *effects)
{
    (void)effects;
    struct round_log *log = state;
    log->time = time;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): likewise. */
bool round_log_apply(void *state, struct move move, unsigned *effects)
{
    (void)effects;
    struct round_log *log = state;
    struct round *round = &log->round;
    struct error error;
    if (log->ended) {
        return false;
    }
    if (move.kind == kind_of(round, ROUND_PLAYER)) {
        if (move.x < 1 || move.x > round->count || round->left[move.x - 1]) {
            return false;
        }
        log->mover = move.x - 1;
        seat_advance(&round->seats[log->mover], move.time);
    } else if (move.kind == kind_of(round, ROUND_LEAVE)) {
        round->left[log->mover] = true;
    } else if (move.kind == kind_of(round, ROUND_END)) {
        log->ended = true;
    } else {
        return !round->left[log->mover] && seat_replay(&round->seats[log->mover], move, &error);
    }
    return true;
}

millis round_log_deadline(const void *state)
{
    (void)state;
    return NEVER;
}

struct summary round_log_summary(const void *state)
{
    const struct round_log *log = state;
    const enum phase result = round_winner(&log->round) == log->own ? PHASE_WON : PHASE_LOST;
    return (struct summary){.phase = log->ended ? result : PHASE_RUNNING, .time = log->time};
}

uint32_t round_log_digest(const void *state)
{
    const struct round_log *log = state;
    uint32_t sum = DIGEST_START;
    for (int i = 0; i < log->round.count; i++) {
        const struct seat *seat = &log->round.seats[i];
        sum = digest_number(sum, seat->rules->digest(seat->state));
    }
    return sum;
}

const struct round *round_of(const struct seat *replay)
{
    const struct round_log *log = replay->state;
    return log != NULL && replay->rules->apply == round_log_apply ? &log->round : NULL;
}

int round_own_seat(const struct seat *replay)
{
    const struct round_log *log = replay->state;
    return log->own;
}

void round_keep_own_seat(struct seat *replay)
{
    if (round_of(replay) != NULL) {
        const struct seat own = seat_copy(&round_of(replay)->seats[round_own_seat(replay)]);
        seat_free(replay);
        *replay = own;
    }
}

/* The time of the next thing that a seat has for the recording, or NEVER. */
static millis next_time(const struct round_recording *recording, const struct round *round,
                        int seat)
{
    const struct log *log = &round->seats[seat].log;
    const size_t next = recording->copied[seat];
    if (next < log->count) {
        return log->moves[next].time;
    }
    return next == SIZE_MAX ? NEVER : seat_summary(&round->seats[seat]).time;
}

static void copy_next(struct round_recording *recording, const struct round *round, int seat)
{
    const struct round_log *so_far = recording->seat.state;
    const struct log *log = &round->seats[seat].log;
    const size_t next = recording->copied[seat];
    const bool ends = next == log->count;
    const millis time = next_time(recording, round, seat);
    recording->copied[seat] = ends ? SIZE_MAX : next + 1;
    if (!ends && log->moves[next].kind < 0) {
        return; /* the recording has check lines of its own */
    }
    seat_advance(&recording->seat, time);
    if (ends || so_far->mover != seat) {
        seat_play(&recording->seat, kind_of(round, ROUND_PLAYER), seat + 1, 0);
    }
    if (!ends) {
        seat_play(&recording->seat, log->moves[next].kind, log->moves[next].x, log->moves[next].y);
    } else if (round->left[seat]) {
        seat_play(&recording->seat, kind_of(round, ROUND_LEAVE), 0, 0);
    }
}

void round_recording_update(struct round_recording *recording, const struct round *round, bool over)
{
    for (;;) {
        int first = 0;
        for (int i = 1; i < round->count; i++) {
            first = next_time(recording, round, i) < next_time(recording, round, first) ? i : first;
        }
        const bool goes_on =
            recording->copied[first] == round->seats[first].log.count && round_is_in(round, first);
        if (next_time(recording, round, first) == NEVER || (goes_on && !over)) {
            break;
        }
        copy_next(recording, round, first);
    }
    if (over) {
        seat_play(&recording->seat, kind_of(round, ROUND_END), 0, 0);
    }
}
