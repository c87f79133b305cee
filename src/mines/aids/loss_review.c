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
    free(review->was_safe);
    *review = (struct loss_review){0};
}

static void judge(struct loss_review *review, const struct sight *before, struct move move)
{
    const struct neighbours cells =
        verdict_cells(before, (struct point){move.x, move.y}, move.kind == MINES_CHORD);
    const int area = grid_area(before->size);
    struct forecast forecast = forecast_take(before);
    review->verdict = verdict_judge(before, &forecast, &cells);
    free(review->was_safe);
    review->was_safe = NEW_ARRAY(bool, (size_t)area);
    for (int cell = 0; cell < area; cell++) {
        review->was_safe[cell] = !tile_is_number((enum tile)before->tiles[cell]) &&
                                 chance_is_safe(forecast.chances[cell]);
    }
    forecast_free(&forecast);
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
    review->key = position_key_take(scene);
    judge_loss(review, &scene->seats[OWN_SEAT]);
    return true;
}

const struct verdict *loss_review_verdict(const struct loss_review *review,
                                          const struct scene *scene)
{
    const bool judged = review->was_safe != NULL && position_key_is_current(review->key, scene);
    return judged ? &review->verdict : NULL;
}

void loss_review_annotate(const struct loss_review *review, const struct scene *scene,
                          struct point cell, struct tile_note *note)
{
    const struct sight *sight = &own_field(scene->seats)->sight;
    /* A wrong flag has a mark of its own. */
    if (review->was_safe[grid_cell(sight->size, cell)] && sight_tile(sight, cell) != TILE_FLAG) {
        *note = (struct tile_note){.tint = TINT_STRONG, .paper = scene->look->colours[ROLE_SAFE]};
        struct glyph *place = tile_can_open(sight_tile(sight, cell)) ? &note->label : &note->badge;
        *place = scene->look->glyphs[GLYPH_SAFE];
    }
}
