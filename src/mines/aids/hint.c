#include "mines/aids/hint.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "mines/aids/explain.h"
#include "mines/front.h"
#include "mines/keyboard.h"
#include "mines/spec.h"

static const struct {
    enum mines_role paper;
    enum mines_glyph glyph;
} targets[] = {
    [NEXT_WRONG_FLAG] = {ROLE_SAFE, GLYPH_WRONG_FLAG},
    [NEXT_SAFE] = {ROLE_SAFE, GLYPH_SAFE},
    [NEXT_MINE] = {ROLE_MINED, GLYPH_MINED},
    [NEXT_GUESS] = {ROLE_RISKY, GLYPH_QUESTION},
};

static const struct hint *hint_of(const struct app *app)
{
    const struct mines_front *front = app->front;
    return &front->aids.hint;
}

void hint_give(struct app *app)
{
    struct mines_front *front = app->front;
    struct hint *hint = &front->aids.hint;
    const struct sight *sight = &mines_field(app)->sight;
    hint_free(hint);
    hint->stamp = position_key_take(app);
    hint->proves = NEW_ARRAY(bool, (size_t)grid_area(sight->size));
    hint->move = hint->stamp.dealt ? next_move_explain(sight, front->cursor, &hint->proof)
                                   : (struct next_move){.kind = NEXT_SAFE, .cell = front->cursor};
    /* The view scrolls no further than it must, so this leaves in it what fits of the proof. */
    for (int i = hint->proof.count - 1; i >= 0; i--) {
        hint->proves[grid_cell(sight->size, hint->proof.numbers[i])] = true;
        mines_show_cell(app, hint->proof.numbers[i]);
    }
    mines_show_cell(app, hint->move.cell);
}

void hint_free(struct hint *hint)
{
    proof_free(&hint->proof);
    free(hint->proves);
    *hint = (struct hint){0};
}

bool hint_shows(const struct app *app)
{
    return position_key_is_current(hint_of(app)->stamp, app);
}

void hint_annotate(const struct app *app, struct point cell, struct tile_note *note)
{
    const struct hint *hint = hint_of(app);
    const struct look *look = &app->look;
    if (point_equal(cell, hint->move.cell)) {
        *note = (struct tile_note){
            .tint = TINT_STRONG,
            .paper = look->colours[targets[hint->move.kind].paper],
            .label = look->glyphs[targets[hint->move.kind].glyph],
        };
    } else if (hint->proves[grid_cell(mines_field(app)->sight.size, cell)]) {
        *note = (struct tile_note){
            .tint = TINT_STRONG,
            .paper = look->colours[ROLE_CLUE],
            .badge = look->glyphs[GLYPH_CLUE],
        };
    }
}

void hint_write(const struct app *app, struct buffer *move, struct buffer *reason)
{
    const struct hint *hint = hint_of(app);
    if (hint->stamp.dealt) {
        explain_move(&hint->move, move);
        explain_reason(&hint->move, &hint->proof, &mines_field(app)->sight, reason);
    } else {
        buffer_add(move, _("Any cell is safe."));
        buffer_add(reason, _("The mines are laid after the first click."));
    }
}
