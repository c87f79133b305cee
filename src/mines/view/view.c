#include "mines/view/view.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/number.h"
#include "mines/front.h"
#include "mines/mouse.h"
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

static void draw_face(const struct app *app, struct canvas *canvas, struct rect rect)
{
    const struct mines_front *front = app->front;
    const struct look *look = &app->look;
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
    const enum mines_glyph glyph = expression(mines_field(app)->phase, &front->pointer);
    canvas_text(canvas, rect.x + 1, rect.y, look->glyphs[glyph].text, style);
}

static enum tile tile_to_draw(const struct app *app, struct point cell)
{
    const struct mines_front *front = app->front;
    const struct minefield *field = mines_field(app);
    if (app->match.paused) {
        return TILE_COVERED;
    }
    if (!phase_is_over(field->phase) && pointer_sinks(&front->pointer, &field->sight, cell)) {
        return TILE_EMPTY;
    }
    return minefield_shown(field, cell);
}

static struct tile_note note_to_draw(const struct app *app, struct point cell, enum tile tile,
                                     struct size size)
{
    const bool hidden = app->match.paused || tile != minefield_shown(mines_field(app), cell);
    return hidden ? (struct tile_note){.tint = TINT_NONE} : aids_note(app, cell, size);
}

static void draw_field(const struct app *app, struct canvas *canvas,
                       const struct mines_layout *layout)
{
    const struct mines_front *front = app->front;
    const bool cursor_shown = front->cursor_shown && !app->match.paused;
    const bool noted = aids_have_notes(app);
    const struct rect view = layout->view;
    struct rect originals[TILE_WRONG_FLAG + 1] = {{0}};
    for (int y = view.y; y < view.y + view.height; y++) {
        for (int x = view.x; x < view.x + view.width; x++) {
            const struct point cell = {x, y};
            const struct rect rect = mines_layout_tile(layout, cell);
            const enum tile tile = tile_to_draw(app, cell);
            const bool under_cursor = cursor_shown && point_equal(cell, front->cursor);
            if (noted || under_cursor) {
                const struct tile_note note = note_to_draw(app, cell, tile, layout->tile);
                tile_draw_noted(canvas, &app->look, rect, tile, under_cursor, &note);
            } else if (!canvas_stamp(canvas, &originals[tile], rect)) {
                tile_draw(canvas, &app->look, rect, tile, false);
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

void mines_draw(const struct app *app, struct canvas *canvas, struct rect area)
{
    const struct minefield *field = mines_field(app);
    const struct look surroundings = surroundings_of(app->look);
    const struct look *look = &surroundings;
    const struct mines_layout layout = mines_layout(app, area);
    if (look->sparse) {
        canvas_fill(canvas, area, ' ', look_style(look, ROLE_TEXT, ROLE_BACKGROUND));
    }
    draw_frame(canvas, look, &layout);
    draw_counter(canvas, look, layout.mine_counter, layout.digits, minefield_mines_left(field));
    draw_counter(canvas, look, layout.clock, layout.digits, field->time / MILLIS_PER_SECOND);
    draw_face(app, canvas, layout.face);
    draw_field(app, canvas, &layout);
    for (size_t i = 0; i < layout.arrow_count; i++) {
        canvas_fill(canvas, layout.arrows[i].rect, arrow_code(layout.arrows[i].direction),
                    look_text(look, ROLE_ACCENT, ROLE_FRAME));
    }
    mines_draw_message(app, canvas, look, &layout);
}
