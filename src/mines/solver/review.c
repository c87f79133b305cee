#include "mines/solver/review.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/seat.h"
#include "mines/rules/rules.h"
#include "mines/rules/staging.h"

enum {
    MOVES_PER_SLICE = 1000,
    LEAST_HESITATION = 2 * MILLIS_PER_SECOND
};

/* The time from the player's move before. It is 0 for their first, and for a note in the log. */
static millis wait_before(const struct log *log, size_t move)
{
    const size_t earlier = log_without_notes(log, move);
    if (earlier == 0 || log_without_notes(log, move + 1) <= move) {
        return 0;
    }
    return log->moves[move].time - log->moves[earlier - 1].time;
}

static void find_hesitations(struct review *review)
{
    for (size_t move = 1; move < review->log->count; move++) {
        size_t candidate = wait_before(review->log, move) >= LEAST_HESITATION ? move : 0;
        for (int place = 0; place < HESITATION_LIMIT && candidate != 0; place++) {
            const size_t holder = review->hesitations[place];
            if (wait_before(review->log, candidate) > wait_before(review->log, holder)) {
                review->hesitations[place] = candidate;
                candidate = holder;
            }
        }
    }
}

static bool hesitated(const struct review *review, size_t move)
{
    for (int place = 0; place < HESITATION_LIMIT; place++) {
        if (move != 0 && review->hesitations[place] == move) {
            return true;
        }
    }
    return false;
}

void review_start(struct review *review, const struct log *log)
{
    struct error error;
    *review = (struct review){.log = log, .field = mines_rules.start(&log->header, &error)};
    find_hesitations(review);
}

static void finish(struct review *review)
{
    if (review->field != NULL) {
        minefield_destroy(review->field);
        review->field = NULL;
    }
    forecast_free(&review->forecast);
}

void review_free(struct review *review)
{
    finish(review);
    free(review->moments);
    *review = (struct review){0};
}

/* The first click is nobody's guess: there is nothing to go on, and most deals make it safe. */
static struct neighbours cells_to_check(const struct minefield *field, struct move move)
{
    const bool untouched = field->safe_left == grid_area(field->sight.size) - field->sight.mines;
    if (untouched || (move.kind != MINES_OPEN && move.kind != MINES_CHORD)) {
        return (struct neighbours){.count = 0};
    }
    return guess_verdict_cells(&field->sight, (struct point){move.x, move.y},
                               move.kind == MINES_CHORD);
}

static bool is_known_safe(const struct forecast *forecast, const struct neighbours *cells)
{
    return cells->count == 0 ||
           (forecast->chances != NULL &&
            chance_is_safe(forecast->chances[forecast_riskiest(forecast, cells)]));
}

static void assess(struct review *review, const struct neighbours *cells, struct moment *moment)
{
    const struct sight *sight = &review->field->sight;
    forecast_free(&review->forecast);
    review->forecast = forecast_take(sight);
    moment->verdict = guess_verdict_of(sight, &review->forecast, cells);
    moment->cell = grid_point(sight->size, forecast_riskiest(&review->forecast, cells));
}

bool review_continue(struct review *review)
{
    bool asked = false;
    for (int i = 0; i < MOVES_PER_SLICE && !asked; i++) {
        if (review->field == NULL || review->checked == review->log->count) {
            finish(review);
            return false;
        }
        const struct move move = review->log->moves[review->checked];
        const struct neighbours cells = cells_to_check(review->field, move);
        struct moment moment = {review->checked,
                                {move.x, move.y},
                                {.kind = VERDICT_SAFE},
                                wait_before(review->log, review->checked)};
        asked = !staging_includes(review->log, review->checked) &&
                !is_known_safe(&review->forecast, &cells);
        if (asked) {
            assess(review, &cells, &moment);
        }
        if (moment.verdict.kind != VERDICT_SAFE || hesitated(review, review->checked)) {
            RESERVE(struct moment, review->moments, review->capacity, review->count + 1);
            review->moments[review->count++] = moment;
        }
        unsigned effects = 0;
        struct error error;
        rules_replay(&mines_rules, review->field, move, &effects, &error);
        review->checked++;
    }
    return true;
}

size_t review_count_before(const struct review *review, size_t moves)
{
    size_t count = 0;
    while (count < review->count && review->moments[count].move < moves) {
        count++;
    }
    return count;
}
