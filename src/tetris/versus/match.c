#include "tetris/versus/match.h"

#include <assert.h>

#include "base/language.h"
#include "base/utf8.h"
#include "tetris/front.h"
#include "tetris/rules/match_replay.h"
#include "tetris/rules/rules.h"
#include "tetris/view/view.h"

struct versus *versus_of(const struct app *app)
{
    struct tetris_front *front = app->front;
    return &front->versus;
}

/* The record has accepted the header, so the seat does too. */
static struct seat new_seat(const struct versus *versus)
{
    struct header header = header_copy(&versus->header);
    header_remove(&header, HEADER_PLAYERS);
    header_set_seed(&header, match_round_seed(match_replay_of(&versus->record)->start.seed,
                                              versus->score.round));
    struct seat seat;
    struct error error;
    const bool started = seat_start(&seat, &tetris_rules, &header, &error);
    assert(started);
    (void)started;
    header_free(&header);
    return seat;
}

static void begin_round(struct app *app)
{
    struct versus *versus = versus_of(app);
    const struct opponent_type *type = versus->source.type;
    struct seat own = new_seat(versus);
    seat_free(&versus->opponent);
    versus->opponent = new_seat(versus);
    versus->stage = VERSUS_ROUND;
    match_begin(&app->match, &own, app->now);
    app->match.unrecorded = true;
    app->match.unpausable = !type->can_pause;
    tetris_view_begin(app);
    tetris_countdown_start(app);
    if (type->begin_round != NULL) {
        type->begin_round(app);
    }
}

static void record_round(struct app *app)
{
    struct versus *versus = versus_of(app);
    if (seat_summary(&app->match.seat).phase != PHASE_READY) {
        seat_check(&app->match.seat);
        match_replay_add_round(&versus->record, &app->match.seat, &versus->opponent);
    }
}

static bool is_in_play(const struct versus *versus)
{
    return versus->stage == VERSUS_ROUND || versus->stage == VERSUS_BREAK;
}

/* Stops a match that is in play, and saves what there is of it. */
static void finish(struct app *app, enum versus_stage stage)
{
    struct versus *versus = versus_of(app);
    if (versus->stage == VERSUS_ROUND) {
        record_round(app);
    }
    if (is_in_play(versus) && versus->record.log.count > 0) {
        saves_add_replay(app, &versus->record);
    }
    versus->stage = stage;
    app->match.halted = true;
    app->match.starting = false;
}

void versus_leave(struct app *app)
{
    struct versus *versus = versus_of(app);
    if (versus->stage == VERSUS_NONE) {
        return;
    }
    finish(app, VERSUS_NONE);
    if (versus->source.type != NULL) {
        versus->source.type->close(versus);
    }
    header_free(&versus->header);
    seat_free(&versus->opponent);
    seat_free(&versus->record);
    *versus = (struct versus){.stage = VERSUS_NONE};
}

/* Pointers to structs all look alike, so either member of the union tells. */
static bool is_same_source(struct opponent_source one, struct opponent_source other)
{
    return one.type == other.type && one.bot == other.bot;
}

bool versus_begin(struct app *app, struct opponent_source source, const struct header *header,
                  struct error *error)
{
    struct versus *versus = versus_of(app);
    struct versus next = {.source = source};
    if (!match_replay_start(&next.record, header, error)) {
        return false;
    }
    next.header = header_copy(header);
    next.score = match_replay_of(&next.record)->score;
    if (is_same_source(source, versus->source)) {
        versus->source.type = NULL; /* it stays open */
    }
    /* This puts away the game or the match that was in hand. */
    struct seat own = new_seat(&next);
    saves_set_aside(app);
    app_play(app, &own);
    *versus = next;
    begin_round(app);
    return true;
}

void versus_note(struct app *app, const char *text)
{
    struct versus *versus = versus_of(app);
    utf8_clean(versus->note, sizeof versus->note, text);
}

void versus_break_off(struct app *app, const char *reason)
{
    if (versus_of(app)->stage != VERSUS_NONE) {
        finish(app, VERSUS_BROKEN);
        versus_note(app, reason);
    }
}

static void end_round(struct app *app, enum verdict verdict)
{
    struct versus *versus = versus_of(app);
    match_score_judge(&versus->score, verdict);
    record_round(app);
    versus->stage = VERSUS_BREAK;
    versus->break_ends = app->now + ROUND_BREAK;
    app->match.halted = true;
    app->match.starting = true;
    app->sounds |= verdict == VERDICT_WON ? EFFECT_WIN : 0;
    if (match_score_outcome(&versus->score) != VERDICT_OPEN) {
        finish(app, VERSUS_OVER);
    }
    if (versus->source.type->end_round != NULL) {
        versus->source.type->end_round(app);
    }
}

/* Returns when the opponent's well or an incoming bar next changes by itself. */
static millis next_change(const struct app *app)
{
    const struct tetris *own = tetris_of(&app->match.seat);
    const struct tetris *opponent = tetris_of(&versus_of(app)->opponent);
    const millis due = incoming_next_due(&own->incoming, own->time);
    const millis outlasted = opponent->phase == PHASE_LOST ? opponent->time + 1 : NEVER;
    return match_real_time(&app->match, earliest(due, outlasted));
}

static millis follow_round(struct app *app)
{
    struct versus *versus = versus_of(app);
    match_deliver(&app->match.seat, &versus->opponent);
    const enum verdict verdict =
        match_verdict(seat_summary(&app->match.seat), seat_summary(&versus->opponent));
    if (verdict == VERDICT_OPEN) {
        return next_change(app);
    }
    end_round(app, verdict);
    return app->now;
}

static millis follow_break(struct app *app)
{
    struct versus *versus = versus_of(app);
    const struct opponent_type *type = versus->source.type;
    if (app->now < versus->break_ends) {
        return versus->break_ends;
    }
    if (app_is_held_up(app) || (type->is_ready != NULL && !type->is_ready(app))) {
        return NEVER;
    }
    if (versus->score.round + 1 == ROUND_LIMIT) {
        versus_break_off(app, _("Too many rounds were drawn."));
        return app->now;
    }
    match_score_next_round(&versus->score);
    begin_round(app);
    return app->now;
}

millis versus_tick(struct app *app)
{
    struct versus *versus = versus_of(app);
    if (versus->stage == VERSUS_NONE || versus->stage == VERSUS_BROKEN) {
        return NEVER;
    }
    if (versus->stage == VERSUS_ROUND) {
        match_deliver(&app->match.seat, &versus->opponent);
    }
    const size_t logged = app->match.seat.log.count;
    millis next = versus->source.type->tick(app);
    if (versus->stage == VERSUS_ROUND) {
        next = earliest(next, follow_round(app));
    } else if (versus->stage == VERSUS_BREAK) {
        next = earliest(next, follow_break(app));
    }
    /* The source has yet to see any garbage that was logged just now. */
    return app->match.seat.log.count != logged ? app->now : next;
}

millis versus_think(struct app *app)
{
    const struct versus *versus = versus_of(app);
    const bool thinks = versus->stage == VERSUS_ROUND && versus->source.type->think != NULL;
    return thinks ? versus->source.type->think(app) : NEVER;
}

bool versus_ask_again(struct app *app, bool insisting)
{
    const struct versus *versus = versus_of(app);
    if (versus->stage == VERSUS_OVER) {
        versus->source.type->rematch(app);
        return true;
    }
    return is_in_play(versus) && !(insisting && versus->source.type->can_pause);
}
