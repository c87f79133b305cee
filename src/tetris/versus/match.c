#include "tetris/versus/match.h"

#include <assert.h>

#include "base/language.h"
#include "base/utf8.h"
#include "session/session.h"
#include "tetris/rules/rules.h"

/* The record has accepted the header, so the seat does too. */
static struct seat new_seat(const struct match *match)
{
    struct header header = header_copy(&match->header);
    header_remove(&header, HEADER_PLAYERS);
    header_set_seed(
        &header, match_round_seed(match_replay_of(&match->record)->start.seed, match->score.round));
    struct seat seat;
    struct error error;
    const bool started = seat_start(&seat, &tetris_rules, &header, &error);
    assert(started);
    (void)started;
    header_free(&header);
    return seat;
}

_Static_assert((int)SIDE_OWN == (int)OWN_SEAT, "the sides number the seats");

static void ask_for_round(struct match *match, struct session *session, enum origin origin)
{
    match->stage = MATCH_SEATING;
    session_post(session, (struct request){REQUEST_PLAY, .origin = origin,
                                           .seats = {new_seat(match), new_seat(match)},
                                           .seat_count = SIDE_COUNT});
}

void match_begin_round(struct match *match, struct session *session)
{
    match->stage = MATCH_ROUND;
    session->terms = (struct terms){PAUSES_UNDER_WAY, .record = &match->record};
    match->opponent.type->begin_round(match);
}

static void record_round(struct match *match, struct session *session)
{
    if (seat_summary(&session->seats[SIDE_OWN]).phase != PHASE_READY) {
        seat_check(&session->seats[SIDE_OWN]);
        match_replay_end_round(&match->record, &match->progress, &session->seats[SIDE_OWN],
                               &session->seats[SIDE_OPPONENT]);
    }
}

static bool is_in_play(const struct match *match)
{
    return match->stage == MATCH_ROUND || match->stage == MATCH_BREAK;
}

/* Stops a match that is in play, and saves what there is of it. */
static void finish(struct match *match, struct session *session, enum match_stage stage)
{
    if (match->stage == MATCH_ROUND) {
        record_round(match, session);
    }
    if (is_in_play(match) && match->record.log.count > 0) {
        session_post(session, (struct request){REQUEST_SAVE_REPLAY, .seats = {match->record}});
        match->record = (struct seat){0};
    }
    match->stage = stage;
    session->declared = STAGE_OVER;
}

void match_end(struct match *match, struct session *session)
{
    /* Seats that it has asked for do not end it. */
    if (match->stage == MATCH_NONE || match->stage == MATCH_SEATING) {
        return;
    }
    finish(match, session, MATCH_NONE);
    if (match->opponent.type != NULL) {
        match->opponent.type->close(match);
    }
    header_free(&match->header);
    seat_free(&match->record);
    *match = (struct match){.stage = MATCH_NONE};
}

/* Pointers to structs all look alike, so either member of the union tells. */
static bool is_same_opponent(struct opponent one, struct opponent other)
{
    return one.type == other.type && one.bot == other.bot;
}

bool match_begin(struct match *match, struct session *session, struct opponent opponent,
                 const struct header *header, struct error *error)
{
    struct match next = {.opponent = opponent};
    if (!match_replay_start(&next.record, header, error)) {
        return false;
    }
    next.header = header_copy(header);
    next.score = match_replay_of(&next.record)->score;
    if (is_same_opponent(opponent, match->opponent)) {
        match->opponent.type = NULL; /* it stays open */
    }
    match_end(match, session);
    *match = next;
    ask_for_round(match, session, ORIGIN_GIVEN);
    return true;
}

static void end_round(struct match *match, struct session *session, enum verdict verdict)
{
    match_score_judge(&match->score, verdict, tetris_of(&session->seats[SIDE_OWN]),
                      tetris_of(&session->seats[SIDE_OPPONENT]));
    record_round(match, session);
    match->stage = MATCH_BREAK;
    match->break_ends = session->now + ROUND_BREAK;
    session->declared = STAGE_BREAK;
    session->sounds |= verdict == VERDICT_WON ? EFFECT_WIN : 0;
    if (match_score_outcome(&match->score) != VERDICT_OPEN) {
        finish(match, session, MATCH_OVER);
    }
    if (match->opponent.type->end_round != NULL) {
        match->opponent.type->end_round(match, session);
    }
}

/* Returns when the opponent's well or an incoming bar next changes by itself. */
static millis next_change(const struct session *session)
{
    const struct tetris *own = tetris_of(&session->seats[SIDE_OWN]);
    const struct tetris *opponent = tetris_of(&session->seats[SIDE_OPPONENT]);
    const millis due = incoming_next_due(&own->incoming, own->time);
    const millis outlasted = opponent->phase == PHASE_LOST ? opponent->time + 1 : NEVER;
    return session_real_time(session, earliest(due, outlasted));
}

static millis judge_round(struct match *match, struct session *session)
{
    match_deliver(&session->seats[SIDE_OWN], &session->seats[SIDE_OPPONENT]);
    const enum verdict verdict = match_verdict(seat_summary(&session->seats[SIDE_OWN]),
                                               seat_summary(&session->seats[SIDE_OPPONENT]));
    if (verdict == VERDICT_OPEN) {
        return next_change(session);
    }
    end_round(match, session, verdict);
    return session->now;
}

static millis tick_break(struct match *match, struct session *session)
{
    if (session->now < match->break_ends) {
        return match->break_ends;
    }
    if (session_is_held_up(session)) {
        return NEVER;
    }
    if (match->score.round + 1 == ROUND_LIMIT) {
        finish(match, session, MATCH_BROKEN);
        utf8_clean(match->note, sizeof match->note, _("Too many rounds were drawn."));
        return session->now;
    }
    match_score_next_round(&match->score);
    ask_for_round(match, session, ORIGIN_GIVEN);
    return session->now;
}

millis match_tick(struct match *match, struct session *session)
{
    if (match->stage == MATCH_NONE || match->stage == MATCH_SEATING ||
        match->stage == MATCH_BROKEN) {
        return NEVER;
    }
    if (match->stage == MATCH_ROUND) {
        match_deliver(&session->seats[SIDE_OWN], &session->seats[SIDE_OPPONENT]);
    }
    const size_t logged = session->seats[SIDE_OWN].log.count;
    millis next = match->opponent.type->tick(match, session);
    if (match->stage == MATCH_ROUND) {
        next = earliest(next, judge_round(match, session));
    } else if (match->stage == MATCH_BREAK) {
        next = earliest(next, tick_break(match, session));
    }
    /* The opponent has yet to see any garbage that was logged just now. */
    return session->seats[SIDE_OWN].log.count != logged ? session->now : next;
}

millis match_think(struct match *match, struct session *session)
{
    if (match->stage == MATCH_ROUND && stage_of(&session->seats[SIDE_OWN]) != STAGE_READY) {
        match_replay_add_moves(&match->record, &match->progress, &session->seats[SIDE_OWN],
                               &session->seats[SIDE_OPPONENT]);
    }
    const bool thinks = match->stage == MATCH_ROUND && match->opponent.type->think != NULL;
    return thinks ? match->opponent.type->think(match, session) : NEVER;
}

bool match_ask_again(struct match *match, struct session *session, bool insisting)
{
    if (match->stage == MATCH_OVER) {
        match->opponent.type->rematch(match, session);
        return true;
    }
    return match->stage == MATCH_SEATING || (is_in_play(match) && !insisting);
}

millis match_keep_pace(const struct match *match, struct session *session)
{
    const struct summary own = seat_summary(&session->seats[SIDE_OWN]);
    if (match->stage != MATCH_ROUND || own.phase == PHASE_READY) {
        return NEVER;
    }
    if (seat_summary(&session->seats[SIDE_OPPONENT]).phase == PHASE_READY) {
        seat_play(&session->seats[SIDE_OPPONENT], TETRIS_START, 0, 0);
    }
    /* After the player's top-out, one more millisecond brings the verdict. */
    seat_advance(&session->seats[SIDE_OPPONENT], own.phase == PHASE_LOST ? own.time + 1 : own.time);
    match_deliver(&session->seats[SIDE_OPPONENT], &session->seats[SIDE_OWN]);
    return session_real_time(session, tetris_deadline(tetris_of(&session->seats[SIDE_OPPONENT])));
}
