#include "mines/aids/hint.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "mines/aids/explain.h"
#include "mines/field.h"
#include "mines/spec.h"

static const struct {
    enum mines_role paper;
    enum mines_glyph glyph;
} targets[] = {
    [NEXT_WRONG_FLAG] = {ROLE_SAFE, GLYPH_WRONG_FLAG},
    [NEXT_SAFE] = {ROLE_SAFE, GLYPH_SAFE},
    [NEXT_MINE] = {ROLE_MINED, GLYPH_MINED},
    [NEXT_GUESS] = {ROLE_RISKY, GLYPH_GUESS},
};

void hint_give(struct hint *hint, struct cursor *cursor, const struct scene *scene)
{
    const struct sight *sight = &own_field(scene->seats)->sight;
    hint_free(hint);
    hint->key = position_key_take(scene);
    hint->proves = NEW_ARRAY(bool, (size_t)grid_area(sight->size));
    hint->move = hint->key.dealt ? next_move_explain(sight, cursor->at, &hint->proof)
                                 : (struct next_move){.kind = NEXT_SAFE, .cell = cursor->at};
    /* The view scrolls no further than it must, so this leaves in it what fits of the proof. */
    for (int i = hint->proof.count - 1; i >= 0; i--) {
        hint->proves[grid_cell(sight->size, hint->proof.numbers[i])] = true;
        cursor_show(cursor, scene, hint->proof.numbers[i]);
    }
    cursor_show(cursor, scene, hint->move.cell);
}

void hint_free(struct hint *hint)
{
    proof_free(&hint->proof);
    free(hint->proves);
    *hint = (struct hint){0};
}

bool hint_shows(const struct hint *hint, const struct scene *scene)
{
    return position_key_is_current(hint->key, scene);
}

void hint_annotate(const struct hint *hint, const struct scene *scene, struct point cell,
                   struct tile_note *note)
{
    const struct look *look = scene->look;
    if (point_equal(cell, hint->move.cell)) {
        *note = (struct tile_note){
            .tint = TINT_STRONG,
            .paper = look->colours[targets[hint->move.kind].paper],
            .label = look->glyphs[targets[hint->move.kind].glyph],
        };
    } else if (hint->proves[grid_cell(own_field(scene->seats)->sight.size, cell)]) {
        *note = (struct tile_note){
            .tint = TINT_STRONG,
            .paper = look->colours[ROLE_CLUE],
            .badge = look->glyphs[GLYPH_CLUE],
        };
    }
}

void hint_write(const struct hint *hint, const struct scene *scene, struct buffer *move,
                struct buffer *reason)
{
    if (hint->key.dealt) {
        explain_move(&hint->move, move);
        explain_reason(&hint->move, &hint->proof, &own_field(scene->seats)->sight, reason);
    } else {
        buffer_add(move, _("Any cell is safe."));
        buffer_add(reason, _("The mines are laid after the first click."));
    }
}
