#include "mines/aids/loss_review.h"

#include <stdlib.h>

#include "base/memory.h"
#include "mines/field.h"
#include "mines/rules/rules.h"
#include "mines/spec.h"

/* The rules allow no move after a loss, so it is the last that is not a mere note in the log. */
size_t loss_review_fatal_move(const struct log *log)
{
    return log_without_notes(log, log->count) - 1;
}

void loss_review_free(struct loss_review *review)
{
    free(review->before.tiles);
    forecast_free(&review->forecast);
    *review = (struct loss_review){0};
}

static void judge(struct loss_review *review, const struct sight *before, struct move move)
{
    const struct neighbours cells =
        verdict_cells(before, (struct point){move.x, move.y}, move.kind == MINES_CHORD);
    review->before = sight_copy(before);
    review->forecast = forecast_take(before);
    review->verdict = verdict_judge(before, &review->forecast, &cells);
}

/* A fatal chord may have opened other cells too, so only the log knows the position before it. */
static void judge_loss(struct loss_review *review, const struct seat *lost)
{
    const size_t fatal = loss_review_fatal_move(&lost->log);
    struct seat earlier;
    struct error error;
    if (seat_load(&earlier, lost->rules, &lost->log, fatal, &error)) {
        const struct minefield *field = earlier.state;
        judge(review, &field->sight, lost->log.moves[fatal]);
        seat_free(&earlier);
    }
}

bool loss_review_think(struct loss_review *review, const struct scene *scene)
{
    if (own_field(scene->seats)->phase != PHASE_LOST ||
        position_key_is_current(review->key, scene)) {
        return false;
    }
    loss_review_free(review);
    review->key = position_key_take(scene);
    judge_loss(review, &scene->seats[OWN_SEAT]);
    return true;
}

const struct verdict *loss_review_verdict(const struct loss_review *review,
                                          const struct scene *scene)
{
    const bool judged = review->before.tiles != NULL && position_key_is_current(review->key, scene);
    return judged ? &review->verdict : NULL;
}

void loss_review_annotate(const struct loss_review *review, const struct scene *scene,
                          struct point cell, struct tile_note *note)
{
    const struct sight *sight = &own_field(scene->seats)->sight;
    /* A wrong flag has a mark of its own, and after a forced guess no safe cell was any help. */
    if (review->verdict.kind == VERDICT_NEEDLESS_GUESS &&
        tile_can_open(sight_tile(&review->before, cell)) &&
        chance_is_safe(forecast_chance(&review->forecast, cell))) {
        *note = (struct tile_note){.tint = TINT_STRONG, .paper = scene->look->colours[ROLE_SAFE]};
        struct glyph *place = tile_can_open(sight_tile(sight, cell)) ? &note->label : &note->badge;
        *place = scene->look->glyphs[GLYPH_SAFE];
    }
}
