#include "mines/aids/lesson.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "mines/aids/wording.h"
#include "mines/front.h"
#include "mines/keyboard.h"
#include "mines/vocabulary.h"

static const struct {
    enum mines_role paper;
    enum mines_glyph glyph;
} targets[] = {
    [TIP_WRONG_FLAG] = {ROLE_SAFE, GLYPH_WRONG_FLAG},
    [TIP_SAFE] = {ROLE_SAFE, GLYPH_SAFE},
    [TIP_MINE] = {ROLE_MINED, GLYPH_MINED},
    [TIP_GUESS] = {ROLE_RISKY, GLYPH_QUESTION},
};

static const struct lesson *lesson_of(const struct app *app)
{
    const struct mines_front *front = app->front;
    return &front->aids.lesson;
}

void lesson_give(struct app *app)
{
    struct mines_front *front = app->front;
    struct lesson *lesson = &front->aids.lesson;
    const struct sight *sight = &mines_field(app)->sight;
    lesson_free(lesson);
    lesson->stamp = stamp_take(app);
    lesson->proves = NEW_ARRAY(bool, (size_t)grid_area(sight->size));
    lesson->tip = lesson->stamp.dealt ? hint_explain(sight, front->cursor, &lesson->proof)
                                      : (struct tip){.kind = TIP_SAFE, .cell = front->cursor};
    /* The view scrolls no further than it must, so this leaves in it what fits of the proof. */
    for (int i = lesson->proof.count - 1; i >= 0; i--) {
        lesson->proves[grid_cell(sight->size, lesson->proof.numbers[i])] = true;
        mines_show_cell(app, lesson->proof.numbers[i]);
    }
    mines_show_cell(app, lesson->tip.cell);
}

void lesson_free(struct lesson *lesson)
{
    proof_free(&lesson->proof);
    free(lesson->proves);
    *lesson = (struct lesson){0};
}

bool lesson_shows(const struct app *app)
{
    return stamp_is_current(lesson_of(app)->stamp, app);
}

void lesson_annotate(const struct app *app, struct point cell, struct tile_note *note)
{
    const struct lesson *lesson = lesson_of(app);
    const struct look *look = &app->look;
    if (point_equal(cell, lesson->tip.cell)) {
        *note = (struct tile_note){
            .tint = TINT_STRONG,
            .paper = look->colours[targets[lesson->tip.kind].paper],
            .label = look->glyphs[targets[lesson->tip.kind].glyph],
        };
    } else if (lesson->proves[grid_cell(mines_field(app)->sight.size, cell)]) {
        *note = (struct tile_note){
            .tint = TINT_STRONG,
            .paper = look->colours[ROLE_CLUE],
            .badge = look->glyphs[GLYPH_CLUE],
        };
    }
}

void lesson_write(const struct app *app, struct buffer *move, struct buffer *reason)
{
    const struct lesson *lesson = lesson_of(app);
    if (lesson->stamp.dealt) {
        wording_tip(&lesson->tip, move);
        wording_reason(&lesson->tip, &lesson->proof, &mines_field(app)->sight, reason);
    } else {
        buffer_add(move, _("Any cell is safe."));
        buffer_add(reason, _("The mines are laid after the first click."));
    }
}
