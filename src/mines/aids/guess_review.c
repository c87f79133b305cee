#include "mines/aids/guess_review.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "mines/aids/explain.h"
#include "mines/front.h"
#include "mines/keyboard.h"
#include "mines/spec.h"

enum {
    WORDS_TIME = 3 * MILLIS_PER_SECOND /* of game time */
};

static struct guess_review *guess_review_of(const struct app *app)
{
    struct mines_front *front = app->front;
    return &front->aids.guess_review;
}

void guess_review_free(struct guess_review *guess_review)
{
    review_free(&guess_review->review);
    free(guess_review->kinds);
    *guess_review = (struct guess_review){0};
}

static millis words_end(const struct app *app, const struct reviewed_guess *guess)
{
    return app->match.seat.log.moves[guess->move].time + WORDS_TIME;
}

/* NULL if none has just been made. */
static const struct reviewed_guess *recent_guess(const struct app *app)
{
    const struct review *review = &guess_review_of(app)->review;
    const size_t made = review_count_before(review, app->match.seat.log.count);
    if (made == 0 || phase_is_over(mines_field(app)->phase)) {
        return NULL;
    }
    const struct reviewed_guess *guess = &review->guesses[made - 1];
    return mines_field(app)->time < words_end(app, guess) ? guess : NULL;
}

void guess_review_write(const struct app *app, struct buffer *headline)
{
    const struct reviewed_guess *guess = recent_guess(app);
    if (guess != NULL) {
        buffer_truncate(headline, 0);
        if (guess->verdict.kind == VERDICT_NEEDLESS_GUESS) {
            buffer_add(headline, _("A needless guess. "));
        }
        explain_verdict(&guess->verdict, headline);
    }
}

/* A cell is opened only once, so if it is open then its guess has been made. */
void guess_review_annotate(const struct app *app, struct point cell, struct tile_note *note)
{
    const uint8_t *kinds = guess_review_of(app)->kinds;
    const struct sight *sight = &mines_field(app)->sight;
    if (kinds == NULL || !tile_is_number(sight_tile(sight, cell))) {
        return;
    }
    const enum verdict_kind kind = (enum verdict_kind)kinds[grid_cell(sight->size, cell)];
    if (kind != VERDICT_SAFE) {
        const bool needless = kind == VERDICT_NEEDLESS_GUESS;
        *note = (struct tile_note){
            .tint = TINT_STRONG,
            .paper = app->look.colours[needless ? ROLE_MINED : ROLE_RISKY],
            .badge = {{needless ? '!' : '?'}},
        };
    }
}

static void begin(struct app *shown, const struct log *whole)
{
    struct guess_review *guess_review = guess_review_of(shown);
    review_start(&guess_review->review, whole);
    guess_review->due = shown->now + 1;
    guess_review->kinds = NEW_ARRAY(uint8_t, (size_t)grid_area(mines_field(shown)->sight.size));
}

static millis follow(struct app *shown)
{
    struct mines_front *front = shown->front;
    const struct log *log = &shown->match.seat.log;
    const size_t made = log_without_notes(log, log->count);
    if (made > 0) {
        mines_show_cell(shown, (struct point){log->moves[made - 1].x, log->moves[made - 1].y});
    }
    const bool over = phase_is_over(mines_field(shown)->phase);
    front->cursor_shown = made > 0 && !over;
    if (over) {
        /* A replay has one end, so its figures keep. */
        mines_result_update(shown);
    }
    const struct reviewed_guess *guess = recent_guess(shown);
    return guess != NULL ? words_end(shown, guess) : NEVER;
}

/* The clock stands still for a batch of input, so a batch waits for one slice at most. */
static millis study(struct app *shown)
{
    struct guess_review *guess_review = guess_review_of(shown);
    struct review *review = &guess_review->review;
    if (shown->now >= guess_review->due) {
        size_t known = review->count;
        guess_review->due = review_continue(review) ? shown->now + 1 : NEVER;
        for (; known < review->count; known++) {
            const struct reviewed_guess *guess = &review->guesses[known];
            const int cell = grid_cell(mines_field(shown)->sight.size, guess->cell);
            guess_review->kinds[cell] = (uint8_t)guess->verdict.kind;
        }
    }
    return earliest(guess_review->due, aids_tick(shown));
}

static bool landmark(const struct app *shown, size_t index, struct landmark *found)
{
    const struct review *review = &guess_review_of(shown)->review;
    if (index >= review->count) {
        return false;
    }
    const struct reviewed_guess *guess = &review->guesses[index];
    *found = (struct landmark){guess->move, guess->verdict.kind == VERDICT_NEEDLESS_GUESS};
    return true;
}

static void toggle_odds(struct app *shown)
{
    struct mines_front *front = shown->front;
    odds_overlay_toggle(&front->aids.overlay);
}

const struct game_viewing mines_viewing = {
    .secret = HEADER_LAYOUT,
    .begin = begin,
    .follow = follow,
    .study = study,
    .landmark = landmark,
    .toggle_odds = toggle_odds,
};
