#include "mines/view/view.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/language.h"
#include "base/number.h"
#include "mines/field.h"
#include "mines/front.h"
#include "mines/learn/lesson_play.h"
#include "mines/spec.h"
#include "mines/view/edges.h"
#include "mines/view/face.h"
#include "mines/view/layout.h"
#include "mines/view/message.h"
#include "mines/view/race.h"
#include "mines/view/stats_text.h"
#include "mines/view/tiles.h"
#include "ui/canvas.h"
#include "ui/counter.h"
#include "ui/text.h"

static void write_place(const struct lesson_play *play, struct buffer *out)
{
    if (play->lesson == OWN_MISTAKES) {
        buffer_printf(out, "%s · %d/%d", _("Your mistakes"), play->step + 1, MISTAKE_ROUNDS);
        return;
    }
    const struct lesson *lesson = &play->course->lessons[play->lesson];
    buffer_printf(out, _("Lesson %d of %d: %s"), play->lesson + 1, play->course->count,
                  _(lesson->title));
    if (play->step >= lesson->step_count) {
        buffer_printf(out, " · %s %d/%d", _("Drill"), play->step - lesson->step_count + 1,
                      DRILL_ROUNDS);
    }
}

static void write_prompt(const struct lesson_play *play, const struct scene *scene, int width,
                         struct buffer *out)
{
    const struct key_name open = config_key_label(scene->config, scene->look, ACTION_OPEN);
    const struct key_name flag = config_key_label(scene->config, scene->look, ACTION_FLAG);
    if (play->phase != LESSON_WAITING) {
        buffer_printf(out, _("Click, or press %s, to go on"), open.text);
    } else if (play->exercise.goal == GOAL_CHORD) {
        buffer_printf(out, _("Click the number, or press %s on it"), open.text);
    } else {
        buffer_printf(out, _("A click or %s opens; a right click or %s flags"), open.text,
                      flag.text);
        if (text_width(buffer_text(out)) > width) {
            buffer_truncate(out, 0);
            buffer_printf(out, _("%s opens, %s flags"), open.text, flag.text);
        }
    }
}

/*
 * The text under the field in a lesson: where the player is, what is being said, and what to
 * press.
 */
static void mines_draw_lesson(const struct mines_front *front, const struct scene *scene,
                              struct canvas *canvas, const struct look *look, struct rect room)
{
    const struct lesson_play *play = lesson_of(scene);
    const struct style style = look_text(look, ROLE_TEXT, ROLE_BACKGROUND);
    struct buffer place = {0};
    struct buffer words = {0};
    struct buffer prompt = {0};
    write_place(play, &place);
    if (hint_shows(&front->aids.hint, scene)) {
        hint_write(&front->aids.hint, &front->cursor, scene, &words, &prompt);
    } else {
        buffer_add(&words, hint_text(&play->script));
    }
    if (prompt.length == 0) {
        write_prompt(play, scene, room.width, &prompt);
    }

    /* In a narrow window the words come first. */
    const int spare = room.height - text_wrapped_height(buffer_text(&words), room.width);
    canvas_fill(canvas, rect_inset(room, -1, 0), ' ', style);
    if (spare > 0) {
        canvas_label(canvas, rect_row(room, room.height - 1), ALIGN_CENTRE, buffer_text(&prompt),
                     style);
    }
    if (spare > 1) {
        canvas_label(canvas, room, ALIGN_CENTRE, buffer_text(&place), style);
        room.y++;
        room.height--;
    }
    canvas_paragraph(canvas, room, ALIGN_CENTRE, buffer_text(&words),
                     style_with(style, STYLE_BOLD));
    buffer_free(&prompt);
    buffer_free(&words);
    buffer_free(&place);
}

struct figure {
    const char *label; /* NULL while it is not shown */
    struct numeral value;
};

/* The first three stand left of the face when the header has them, and the rest right of it. */
enum {
    FIGURE_CLICKS,
    FIGURE_BBBV,
    FIGURE_SPEED,
    FIGURE_BEST,
    FIGURE_EFFICIENCY,
    FIGURE_ESTIMATE,
    FIGURE_COUNT
};

/* Until the game is over they tell nothing that depends on the hidden mines. */
static void gather_figures(const struct mines_front *front, const struct scene *scene,
                           struct figure figures[FIGURE_COUNT])
{
    const struct minefield *field = own_field(scene->seat);
    const struct mines_stats *stats = &front->stats;
    figures[FIGURE_CLICKS] =
        (struct figure){_("Clicks"), number_plain(clicks_total(field->clicks))};
    if (!scene->replay) {
        figures[FIGURE_BEST] =
            (struct figure){_("Best"), front->best.known ? number_seconds(front->best.time)
                                                         : (struct numeral){"-"}};
    }
    if (phase_is_over(field->phase)) {
        figures[FIGURE_BBBV] = (struct figure){"3BV", stats_bbbv(stats)};
        figures[FIGURE_SPEED] = (struct figure){"3BV/s", stats_speed(stats)};
        figures[FIGURE_EFFICIENCY] = (struct figure){_("Efficiency"), stats_efficiency(stats)};
    }
    if (field->phase == PHASE_LOST) {
        figures[FIGURE_ESTIMATE] = (struct figure){_("Est. time"), stats_estimate(stats)};
    }
}

static void draw_figure(struct canvas *canvas, struct style style, struct rect rect, int row,
                        struct figure figure)
{
    if (figure.label != NULL && row < rect.height) {
        canvas_label(canvas, rect_row(rect, row), ALIGN_LEFT, figure.label, style);
        canvas_label(canvas, rect_row(rect, row), ALIGN_RIGHT, figure.value.text,
                     style_with(style, STYLE_BOLD));
    }
}

/* In the side panel or in the header, whichever the layout has given room to. */
static void draw_figures(const struct mines_front *front, const struct scene *scene,
                         struct canvas *canvas, const struct look *look,
                         const struct mines_layout *layout)
{
    static const int panel_rows[FIGURE_COUNT] = {
        [FIGURE_CLICKS] = 1, [FIGURE_BEST] = 2,       [FIGURE_BBBV] = 4,
        [FIGURE_SPEED] = 5,  [FIGURE_EFFICIENCY] = 6, [FIGURE_ESTIMATE] = 7};
    const struct minefield *field = own_field(scene->seat);
    const struct style in_panel = look_text(look, ROLE_TEXT, ROLE_BACKGROUND);
    const struct style in_header = look_text(look, ROLE_MINE, ROLE_FRAME);
    const struct numeral time = phase_is_over(field->phase)
                                    ? number_seconds(field->time)
                                    : number_plain(field->time / MILLIS_PER_SECOND);
    struct figure figures[FIGURE_COUNT] = {{0}};
    gather_figures(front, scene, figures);
    draw_figure(canvas, in_panel, layout->panel, 0, (struct figure){_("Time"), time});
    for (int i = 0; i < FIGURE_COUNT; i++) {
        draw_figure(canvas, in_panel, layout->panel, panel_rows[i], figures[i]);
        draw_figure(canvas, in_header, layout->figures[i / FIGURE_BEST], i % FIGURE_BEST,
                    figures[i]);
    }
}

static void draw_frame(struct canvas *canvas, const struct look *look,
                       const struct mines_layout *layout)
{
    struct rect frame = layout->frame;
    /* The rim below the field is part of it, unless the message takes that row. */
    frame.height = max_int(frame.height, layout->field.y + layout->field.height + 1 - frame.y);
    canvas_fill(canvas, frame, ' ', look_style(look, ROLE_SHADOW, ROLE_FRAME));
    if (layout->plate) {
        edges_plate(canvas, look, layout->frame);
    }
    if (tiles_overlap(look, layout->tile.height)) {
        edges_deep(canvas, look, layout->field);
    } else {
        edges_sunken(canvas, look, layout->field);
    }
}

static void draw_counter(struct canvas *canvas, const struct look *look,
                         const struct mines_layout *layout, struct rect rect, int64_t value)
{
    struct style style = look_style(look, ROLE_COUNTER_TEXT, ROLE_COUNTER);
    struct numeral numeral;
    snprintf(numeral.text, sizeof numeral.text, "%0*" PRId64, layout->digits, value);
    if (look->depth == DEPTH_NONE && rect.height < COUNTER_ROWS) {
        style = style_with(style, STYLE_REVERSE);
    }
    if (layout->face.height > rect.height + 1) {
        edges_sunken(canvas, look, rect);
    } else {
        edges_beside(canvas, look, rect, false);
    }
    canvas_fill(canvas, rect, ' ', style);
    if (rect.height == COUNTER_ROWS) {
        counter_draw(canvas, (struct point){rect.x + 1, rect.y}, numeral.text, style);
    } else {
        canvas_label(canvas, rect, ALIGN_CENTRE, numeral.text, style_with(style, STYLE_BOLD));
    }
}

static enum mines_glyph expression(enum phase phase, const struct pointer *pointer)
{
    if (phase_is_over(phase)) {
        return phase == PHASE_WON ? GLYPH_FACE_VICTORIOUS : GLYPH_FACE_DEAD;
    }
    const bool tense = pointer->held != 0 && pointer->origin == TARGET_CELL;
    return tense ? GLYPH_FACE_TENSE : GLYPH_FACE_CALM;
}

/* `earlier` is the position to show in place of the present one, or NULL. */
static enum tile tile_to_draw(const struct mines_front *front, const struct scene *scene,
                              const struct sight *earlier, struct point cell)
{
    const struct minefield *field = own_field(scene->seat);
    if (scene->paused || scene->stage == STAGE_COUNTDOWN) {
        return TILE_COVERED;
    }
    if (!phase_is_over(field->phase) && pointer_sinks(&front->pointer, scene, cell)) {
        return TILE_EMPTY;
    }
    return earlier != NULL ? sight_tile(earlier, cell) : minefield_shown(field, cell);
}

static void draw_field(const struct mines_front *front, const struct scene *scene,
                       struct canvas *canvas, const struct mines_layout *layout)
{
    const struct minefield *field = own_field(scene->seat);
    const bool cursor_shown = front->cursor.shown && !scene->paused;
    const bool noted = !scene->paused && aids_have_notes(&front->aids, scene);
    const struct sight *earlier =
        aids_look_back(&front->aids, scene) ? aids_sight(&front->aids, scene) : NULL;
    const bool ending =
        !scene->paused && earlier == NULL && end_animation_is_running(&front->end_animation, scene);
    const struct lesson_play *lesson = lesson_of(scene);
    const bool taught = lesson != NULL && hint_shows(&lesson->script, scene) &&
                        !hint_shows(&front->aids.hint, scene);
    const struct rect view = layout->view;
    struct tile_stamps stamps = {0};
    for (int y = view.y; y < view.y + view.height; y++) {
        for (int x = view.x; x < view.x + view.width; x++) {
            const struct point cell = {x, y};
            struct tile_view shown = {tile_to_draw(front, scene, earlier, cell), cell,
                                      .under_cursor =
                                          cursor_shown && point_equal(cell, front->cursor.at)};
            if (noted && (earlier != NULL || shown.tile == minefield_shown(field, cell))) {
                shown.note = aids_note(&front->aids, scene, cell, layout->tile);
            }
            if (taught) {
                hint_annotate(&lesson->script, scene, cell, &shown.note);
            }
            if (ending) {
                end_animation_apply(&front->end_animation, scene, &shown);
            }
            tile_stamp(canvas, scene, mines_layout_tile(layout, cell), &shown, &stamps);
        }
    }
    if (tiles_overlap(scene->look, layout->tile.height)) {
        tiles_close(canvas, layout->field, scene->look->colours[ROLE_LIGHT]);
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
    if (!look.low_bandwidth) {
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
    const struct minefield *field = own_field(scene->seat);
    const struct look surroundings = surroundings_of(*scene->look);
    const struct look *look = &surroundings;
    const struct mines_layout layout = mines_layout(scene, &front->cursor);
    if (look->low_bandwidth) {
        canvas_fill(canvas, scene->area, ' ', look_style(look, ROLE_TEXT, ROLE_BACKGROUND));
    }
    draw_frame(canvas, look, &layout);
    draw_counter(canvas, look, &layout, layout.mine_counter, minefield_mines_left(field));
    draw_counter(canvas, look, &layout, layout.clock, field->time / MILLIS_PER_SECOND);
    face_draw(
        canvas, scene, layout.face,
        expression(field->time < field->frozen_until ? PHASE_LOST : field->phase, &front->pointer),
        pointer_presses(&front->pointer, TARGET_FACE));
    draw_field(front, scene, canvas, &layout);
    for (size_t i = 0; i < layout.arrow_count; i++) {
        canvas_fill(canvas, layout.arrows[i].rect, arrow_code(layout.arrows[i].direction),
                    look_text(look, ROLE_ACCENT, ROLE_FRAME));
    }
    if (scene->round != NULL) {
        race_draw_rivals(scene, canvas, look, layout.panel);
    } else {
        draw_figures(front, scene, canvas, look, &layout);
    }
    if (lesson_of(scene) != NULL) {
        mines_draw_lesson(front, scene, canvas, look, layout.message);
    } else {
        mines_draw_message(front, scene, canvas, look, &layout);
    }
}
