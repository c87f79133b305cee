#include "mines/solver/review.h"

#include <stdlib.h>

#include "base/memory.h"
#include "core/seat.h"
#include "mines/rules/rules.h"

enum {
    MOVES_PER_SLICE = 1000
};

void review_start(struct review *review, const struct log *log)
{
    struct error error;
    *review = (struct review){.log = log, .field = mines_rules.start(&log->header, &error)};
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
    free(review->guesses);
    *review = (struct review){0};
}

/* The first click is nobody's guess: there is nothing to go on, and most deals make it safe. */
static struct neighbours cells_to_judge(const struct minefield *field, struct move move)
{
    const bool untouched = field->safe_left == grid_area(field->sight.size) - field->sight.mines;
    if (untouched || (move.kind != MINES_OPEN && move.kind != MINES_CHORD)) {
        return (struct neighbours){.count = 0};
    }
    return verdict_cells(&field->sight, (struct point){move.x, move.y}, move.kind == MINES_CHORD);
}

static bool is_known_safe(const struct forecast *forecast, const struct neighbours *cells)
{
    return cells->count == 0 ||
           (forecast->chances != NULL &&
            chance_is_safe(forecast->chances[forecast_riskiest(forecast, cells)]));
}

static void judge(struct review *review, const struct neighbours *cells)
{
    const struct sight *sight = &review->field->sight;
    forecast_free(&review->forecast);
    review->forecast = forecast_take(sight);
    const struct verdict verdict = verdict_judge(sight, &review->forecast, cells);
    if (verdict.kind != VERDICT_SAFE) {
        RESERVE(struct reviewed_guess, review->guesses, review->capacity, review->count + 1);
        review->guesses[review->count++] = (struct reviewed_guess){
            review->judged, grid_point(sight->size, forecast_riskiest(&review->forecast, cells)),
            verdict};
    }
}

bool review_continue(struct review *review)
{
    bool asked = false;
    for (int i = 0; i < MOVES_PER_SLICE && !asked; i++) {
        if (review->field == NULL || review->judged == review->log->count) {
            finish(review);
            return false;
        }
        const struct move move = review->log->moves[review->judged];
        const struct neighbours cells = cells_to_judge(review->field, move);
        asked = !is_known_safe(&review->forecast, &cells);
        if (asked) {
            judge(review, &cells);
        }
        unsigned effects = 0;
        struct error error;
        rules_replay(&mines_rules, review->field, move, &effects, &error);
        review->judged++;
    }
    return true;
}

size_t review_count_before(const struct review *review, size_t moves)
{
    size_t count = 0;
    while (count < review->count && review->guesses[count].move < moves) {
        count++;
    }
    return count;
}
