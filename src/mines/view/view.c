#include "mines/view/view.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/number.h"
#include "mines/field.h"
#include "mines/spec.h"
#include "mines/view/bevel.h"
#include "mines/view/layout.h"
#include "mines/view/message.h"
#include "mines/view/tiles.h"

static void draw_frame(struct canvas *canvas, const struct look *look,
                       const struct mines_layout *layout)
{
    canvas_fill(canvas, layout->frame, ' ', look_style(look, ROLE_SHADOW, ROLE_FRAME));
    if (layout->panel.height > 0) {
        bevel_hollow(canvas, look, layout->panel);
    }
    bevel_rim(canvas, look, rect_inset(layout->field, -1, -1));
    /* Last, because a tight frame shares its bottom row with the rim. */
    bevel_plate(canvas, look, layout->frame);
}

static void draw_counter(struct canvas *canvas, const struct look *look, struct rect rect,
                         int digits, int64_t value)
{
    struct style style = style_with(look_style(look, ROLE_COUNTER_TEXT, ROLE_COUNTER), STYLE_BOLD);
    if (look->depth == DEPTH_NONE) {
        style = style_with(style, STYLE_REVERSE);
    }
    struct numeral numeral;
    snprintf(numeral.text, sizeof numeral.text, "%0*" PRId64, digits, value);
    canvas_fill(canvas, rect, ' ', style);
    canvas_label(canvas, rect, ALIGN_CENTRE, numeral.text, style);
}

static enum mines_glyph expression(enum phase phase, const struct pointer *pointer)
{
    if (phase_is_over(phase)) {
        return phase == PHASE_WON ? GLYPH_FACE_VICTORIOUS : GLYPH_FACE_DEAD;
    }
    const bool tense = pointer->held != 0 && pointer->origin == TARGET_CELL;
    return tense ? GLYPH_FACE_TENSE : GLYPH_FACE_CALM;
}

static void draw_face(const struct mines_front *front, const struct scene *scene,
                      struct canvas *canvas, struct rect rect)
{
    const struct look *look = scene->look;
    const bool sunk = pointer_presses(&front->pointer, TARGET_FACE);
    const int right = rect.x + rect.width - 1;
    struct style style = look_style(look, ROLE_FACE_TEXT, ROLE_FACE);
    if (bevel_is_shaded(look)) {
        canvas_put(canvas, rect.x, rect.y, L'▏',
                   look_style(look, sunk ? ROLE_SHADOW : ROLE_LIGHT, ROLE_FACE));
        canvas_put(canvas, right, rect.y, L'▕',
                   look_style(look, sunk ? ROLE_LIGHT : ROLE_SHADOW, ROLE_FACE));
        style = style_with(style, STYLE_BOLD);
    } else {
        style = style_with(style, sunk ? STYLE_REVERSE : 0);
        canvas_put(canvas, rect.x, rect.y, '[', style);
        canvas_put(canvas, right, rect.y, ']', style);
    }
    const enum mines_glyph glyph = expression(own_field(scene->seats)->phase, &front->pointer);
    canvas_text(canvas, rect.x + 1, rect.y, look->glyphs[glyph].text, style);
}

static enum tile tile_to_draw(const struct mines_front *front, const struct scene *scene,
                              struct point cell)
{
    const struct minefield *field = own_field(scene->seats);
    if (scene->paused) {
        return TILE_COVERED;
    }
    if (!phase_is_over(field->phase) && pointer_sinks(&front->pointer, &field->sight, cell)) {
        return TILE_EMPTY;
    }
    return minefield_shown(field, cell);
}

static struct tile_note note_to_draw(const struct mines_front *front, const struct scene *scene,
                                     struct point cell, enum tile tile, struct size size)
{
    const bool hidden = scene->paused || tile != minefield_shown(own_field(scene->seats), cell);
    return hidden ? (struct tile_note){.tint = TINT_NONE}
                  : aids_note(&front->aids, scene, cell, size);
}

static void draw_field(const struct mines_front *front, const struct scene *scene,
                       struct canvas *canvas, const struct mines_layout *layout)
{
    const bool cursor_shown = front->cursor.shown && !scene->paused;
    const bool noted = aids_have_notes(&front->aids, scene);
    const struct rect view = layout->view;
    struct rect originals[TILE_WRONG_FLAG + 1] = {{0}};
    for (int y = view.y; y < view.y + view.height; y++) {
        for (int x = view.x; x < view.x + view.width; x++) {
            const struct point cell = {x, y};
            const struct rect rect = mines_layout_tile(layout, cell);
            const enum tile tile = tile_to_draw(front, scene, cell);
            const bool under_cursor = cursor_shown && point_equal(cell, front->cursor.at);
            if (noted || under_cursor) {
                const struct tile_note note = note_to_draw(front, scene, cell, tile, layout->tile);
                tile_draw_noted(canvas, scene->look, rect, tile, under_cursor, &note);
            } else if (!canvas_stamp(canvas, &originals[tile], rect)) {
                tile_draw(canvas, scene->look, rect, tile, false);
            }
        }
    }
}

static uint32_t arrow_code(struct point direction)
{
    if (direction.x != 0) {
        return direction.x < 0 ? L'◀' : L'▶';
    }
    return direction.y < 0 ? L'▲' : L'▼';
}

/* On a slow link the cells are in the terminal's colours, and any other beside them costs bytes. */
static struct look surroundings_of(struct look look)
{
    if (!look.sparse) {
        return look;
    }
    look.colours[ROLE_FRAME] = look.colours[ROLE_SHADOW] = COLOUR_DEFAULT;
    look.colours[ROLE_MINE] = look.colours[ROLE_ACCENT] = COLOUR_DEFAULT;
    if (look.colours[ROLE_BACKGROUND] != look.colours[ROLE_TINTED]) {
        look.colours[ROLE_BACKGROUND] = look.colours[ROLE_TEXT] = COLOUR_DEFAULT;
    }
    return look;
}

void mines_draw(const struct mines_front *front, const struct scene *scene, struct canvas *canvas)
{
    const struct minefield *field = own_field(scene->seats);
    const struct look surroundings = surroundings_of(*scene->look);
    const struct look *look = &surroundings;
    const struct mines_layout layout = mines_layout(scene, &front->cursor);
    if (look->sparse) {
        canvas_fill(canvas, scene->area, ' ', look_style(look, ROLE_TEXT, ROLE_BACKGROUND));
    }
    draw_frame(canvas, look, &layout);
    draw_counter(canvas, look, layout.mine_counter, layout.digits, minefield_mines_left(field));
    draw_counter(canvas, look, layout.clock, layout.digits, field->time / MILLIS_PER_SECOND);
    draw_face(front, scene, canvas, layout.face);
    draw_field(front, scene, canvas, &layout);
    for (size_t i = 0; i < layout.arrow_count; i++) {
        canvas_fill(canvas, layout.arrows[i].rect, arrow_code(layout.arrows[i].direction),
                    look_text(look, ROLE_ACCENT, ROLE_FRAME));
    }
    mines_draw_message(front, scene, canvas, look, &layout);
}
