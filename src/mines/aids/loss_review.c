#include "mines/aids/loss_review.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "mines/front.h"
#include "mines/keyboard.h"
#include "mines/play.h"
#include "mines/rules/dealing.h"
#include "mines/rules/first_click.h"
#include "mines/rules/rules.h"
#include "mines/spec.h"
#include "sys/clock.h"

#define UNRANKED_RETRY "retry"

/* The rules allow no move after a loss, so it is the last that is not a mere note in the log. */
static size_t fatal_index(const struct log *log)
{
    return log_without_notes(log, log->count) - 1;
}

void loss_review_free(struct loss_review *loss_review)
{
    free(loss_review->was_safe);
    *loss_review = (struct loss_review){0};
}

static void judge(struct loss_review *loss_review, const struct sight *before, struct move move)
{
    const struct neighbours cells =
        verdict_cells(before, (struct point){move.x, move.y}, move.kind == MINES_CHORD);
    const int area = grid_area(before->size);
    struct forecast forecast = forecast_take(before);
    loss_review->verdict = verdict_judge(before, &forecast, &cells);
    free(loss_review->was_safe);
    loss_review->was_safe = NEW_ARRAY(bool, (size_t)area);
    for (int cell = 0; cell < area; cell++) {
        loss_review->was_safe[cell] = !tile_is_number((enum tile)before->tiles[cell]) &&
                                      chance_is_safe(forecast.chances[cell]);
    }
    forecast_free(&forecast);
}

/* A fatal chord may have opened other cells too, so only the log knows the position before it. */
static void hold_loss_review(struct loss_review *loss_review, const struct seat *lost)
{
    const size_t fatal = fatal_index(&lost->log);
    struct seat earlier;
    struct error error;
    if (seat_load(&earlier, lost->rules, &lost->log, fatal, &error)) {
        const struct minefield *field = earlier.state;
        judge(loss_review, &field->sight, lost->log.moves[fatal]);
        seat_free(&earlier);
    }
}

millis loss_review_tick(struct app *app)
{
    struct mines_front *front = app->front;
    struct loss_review *loss_review = &front->aids.loss_review;
    if (mines_field(app)->phase != PHASE_LOST) {
        loss_review_free(loss_review);
    } else if (chore_is_due(&loss_review->chore, app)) {
        hold_loss_review(loss_review, &app->match.seat);
    }
    return chore_deadline(&loss_review->chore);
}

const struct verdict *loss_review_verdict(const struct app *app)
{
    const struct mines_front *front = app->front;
    const struct loss_review *loss_review = &front->aids.loss_review;
    const bool judged =
        loss_review->was_safe != NULL && position_key_is_current(loss_review->chore.done, app);
    return judged ? &loss_review->verdict : NULL;
}

void loss_review_annotate(const struct app *app, struct point cell, struct tile_note *note)
{
    const struct mines_front *front = app->front;
    const struct sight *sight = &mines_field(app)->sight;
    if (front->aids.loss_review.was_safe[grid_cell(sight->size, cell)]) {
        *note = (struct tile_note){.tint = TINT_STRONG, .paper = app->look.colours[ROLE_SAFE]};
        struct glyph *place = tile_can_open(sight_tile(sight, cell)) ? &note->label : &note->badge;
        *place = app->look.glyphs[GLYPH_SAFE];
    }
}

void loss_review_undo(struct app *app)
{
    assert(mines_field(app)->phase == PHASE_LOST);
    struct seat *seat = &app->match.seat;
    const size_t fatal = fatal_index(&seat->log);
    const struct move move = seat->log.moves[fatal];
    seat_rewind(seat, fatal);
    seat_advance(seat, move.time);
    mines_show_cell(app, (struct point){move.x, move.y});
}

void loss_review_retry(struct app *app)
{
    const struct seat *old = &app->match.seat;
    struct point first;
    const bool clicked = header_get(&old->log.header, HEADER_START) == NULL &&
                         mines_first_click(&old->log, mines_field(app)->sight.size, &first);
    struct header header = header_copy(&old->log.header);
    header_set(&header, HEADER_DATE, number_plain(clock_date()).text);
    if (header_get(&header, HEADER_UNRANKED) == NULL) {
        header_set(&header, HEADER_UNRANKED, UNRANKED_RETRY);
    }
    struct seat seat;
    struct error error;
    const bool started = seat_start(&seat, old->rules, &header, &error);
    header_free(&header);
    if (!started) {
        app_notify(app, "%s", error.message);
        return;
    }
    app_play(app, &seat);
    if (clicked) {
        mines_show_cell(app, first);
    }
    /* A no-guess board keeps its promise only from the same first click. */
    if (clicked && dealing_of(&app->match.seat.log.header) == DEALING_NO_GUESS) {
        mines_play_open(app, first);
    }
}
