#include "tetris/view/mode_picker.h"

#include "base/buffer.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "tetris/rules/rules.h"
#include "tetris/spec.h"
#include "tetris/view/card.h"
#include "tetris/view/figures.h"
#include "tetris/view/layout.h"
#include "ui/text.h"

enum {
    LEAST_LIST_ROWS = 4,
    MARK_WIDTH = 2,
    KEY_WIDTH = 5,
    LEGEND_WIDTH = 18,
    BRIEF_KEY_WIDTH = 2,
    BRIEF_LEGEND_WIDTH = 15,
    ROOMY_WIDTH = 9, /* of the strengths: the marker, a gap and the longest name */
};

static const int legend[] = {
    TETRIS_ACTION_LEFT,
    TETRIS_ACTION_RIGHT,
    TETRIS_ACTION_CLOCKWISE,
    TETRIS_ACTION_COUNTERCLOCKWISE,
    TETRIS_ACTION_HALF_TURN,
    TETRIS_ACTION_HOLD,
    TETRIS_ACTION_SOFT_DROP,
    TETRIS_ACTION_HARD_DROP,
    ACTION_PAUSE,
};

/* A list that is too long shows the page that holds the chosen mode. */
struct mode_list {
    struct rect body;
    struct rect rows;
    struct rect description;
    int count;
    int first; /* the mode on the top row */
    int chosen;
};

int mode_picker_chosen(const struct scene *scene)
{
    for (size_t i = 0; i < scene->config->preset_count; i++) {
        if (seat_plays_preset(&scene->seats[OWN_SEAT], scene->config->presets[i].name)) {
            return (int)i;
        }
    }
    return NO_CHOICE;
}

/* Room for the longest keeps the list still while the choice moves. */
static int description_rows(const struct config *config, int width)
{
    int rows = 0;
    for (size_t i = 0; i < config->preset_count; i++) {
        rows = max_int(rows, text_wrapped_height(preset_description(&config->presets[i]), width));
    }
    return rows;
}

static struct mode_list lay_out(const struct scene *scene)
{
    const struct rect well = tetris_layout_of(scene, scene->area).well;
    const struct rect text = rect_inset(tetris_card_body(well, 1), 1, 0);
    const int count = (int)scene->config->preset_count;
    const int room = well.height - CARD_EXTRA_ROWS - 1;
    const int wanted = description_rows(scene->config, text.width);
    const int rows = min_int(count, max_int(room - wanted, LEAST_LIST_ROWS));
    const int prose = min_int(wanted, room - rows);
    const struct rect body = tetris_card_body(well, rows + 1 + prose);
    const int chosen = mode_picker_chosen(scene);
    return (struct mode_list){
        .body = body,
        .rows = {text.x, body.y, text.width, rows},
        .description = {text.x, body.y + rows + 1, text.width, prose},
        .count = count,
        .first = max_int(chosen, 0) / rows * rows,
        .chosen = chosen,
    };
}

static void draw_mode(const struct scene *scene, struct canvas *canvas,
                      const struct mode_list *list, int mode)
{
    const bool chosen = mode == list->chosen;
    const struct style style =
        chosen ? look_selection(scene->look) : look_text(scene->look, ROLE_PANEL_TEXT, ROLE_PANEL);
    const struct rect row = rect_row(list->rows, mode - list->first);
    canvas_fill(canvas, row, ' ', style);
    canvas_put(canvas, row.x, row.y, chosen ? L'▶' : ' ', style);
    if (chosen) {
        canvas_place_cursor(canvas, (struct point){row.x + MARK_WIDTH, row.y});
    }
    canvas_label(canvas, (struct rect){row.x + MARK_WIDTH, row.y, row.width - MARK_WIDTH, 1},
                 ALIGN_LEFT, preset_title(&scene->config->presets[mode]), style);
}

static void draw_list(const struct scene *scene, struct canvas *canvas,
                      const struct mode_list *list)
{
    const struct style accent = look_text(scene->look, ROLE_ACCENT, ROLE_PANEL);
    const int end = min_int(list->first + list->rows.height, list->count);
    for (int mode = list->first; mode < end; mode++) {
        draw_mode(scene, canvas, list, mode);
    }
    if (list->first > 0) {
        canvas_label(canvas, rect_row(list->rows, -1), ALIGN_CENTRE, "▲", accent);
    }
    if (end < list->count) {
        canvas_label(canvas, rect_row(list->rows, list->rows.height), ALIGN_CENTRE, "▼", accent);
    }
    if (list->chosen != NO_CHOICE) {
        canvas_paragraph(canvas, list->description, ALIGN_LEFT,
                         preset_description(&scene->config->presets[list->chosen]),
                         look_text(scene->look, ROLE_FAINT, ROLE_PANEL));
    }
}

static bool has_action(const struct mode *mode, int action)
{
    return (action != TETRIS_ACTION_HOLD || mode->hold) &&
           (action != TETRIS_ACTION_HALF_TURN || mode->half_turn);
}

/* It stands at the foot of the well, on the right. A narrow window leaves the keys to the help. */
static void draw_legend(const struct scene *scene, struct canvas *canvas)
{
    const struct tetris_layout layout = tetris_layout_of(scene, scene->area);
    const struct mode *mode = &tetris_of(&scene->seats[OWN_SEAT])->mode;
    const struct rect column = figures_are_plain(mode) ? layout.right : layout.margin;
    const int room = scene->area.x + scene->area.width - column.x;
    if (room < BRIEF_LEGEND_WIDTH) {
        return;
    }
    const bool narrow = room < LEGEND_WIDTH;
    const int key_width = narrow ? BRIEF_KEY_WIDTH : KEY_WIDTH;
    const struct style plain = look_text(scene->look, ROLE_TEXT, ROLE_BACKGROUND);
    const struct style key =
        style_with(look_text(scene->look, ROLE_ACCENT, ROLE_BACKGROUND), STYLE_BOLD);
    int y = column.y + column.height;
    for (int i = (int)COUNT_OF(legend) - 1; i >= 0; i--) {
        if (!has_action(mode, legend[i])) {
            continue;
        }
        const struct key_name name = config_key_label(scene->config, scene->look, legend[i]);
        const int width = clamp_int(text_width(name.text), key_width, KEY_WIDTH);
        const char *label = _(spec_action(scene->config->spec, legend[i])->label);
        /* A line that would touch the edge of the window moves into the gap on its left. */
        const int x = column.x - (width + 1 + text_width(label) >= room);
        y--;
        canvas_label(canvas, (struct rect){x, y, width, 1}, ALIGN_RIGHT, name.text, key);
        canvas_text(canvas, x + width + 1, y, label, plain);
    }
}

static struct key_name arrow_label(const struct scene *scene, uint32_t code)
{
    return key_label((struct key){code, 0}, scene->look->ascii);
}

static bool offers_strengths(const struct scene *scene)
{
    return tetris_of(&scene->seats[OWN_SEAT])->mode.rounds > 0;
}

static int chosen_strength(const struct scene *scene)
{
    return config_number(scene->config, TETRIS_SETTING_STRENGTH);
}

/* Under the hold box, and below a row for the heading. */
static struct rect strength_list(const struct scene *scene)
{
    const struct tetris_layout layout = tetris_layout_of(scene, scene->area);
    return (struct rect){layout.left.x, layout.callout.y + 1, layout.left.width, STRENGTH_COUNT};
}

static void draw_title(const struct look *look, struct canvas *canvas, struct rect row,
                       const char *text)
{
    const struct style plain = look_text(look, ROLE_PANEL_TEXT, ROLE_PANEL);
    canvas_fill(canvas, row, ' ', plain);
    canvas_label(canvas, row, ALIGN_CENTRE, text, style_with(plain, STYLE_BOLD));
}

/* The keys that choose go beside the heading, or else under the list, or else nowhere. */
static void draw_strength_heading(const struct scene *scene, struct canvas *canvas,
                                  struct rect list)
{
    struct buffer keys = {0};
    struct buffer heading = {0};
    buffer_printf(&keys, "%s %s", arrow_label(scene, CODE_LEFT).text,
                  arrow_label(scene, CODE_RIGHT).text);
    buffer_add(&heading, _("Bot"));
    const int width = text_width(buffer_text(&keys));
    if (text_width(_("Bot")) + 1 + width <= list.width) {
        buffer_join(&heading, " ", buffer_text(&keys));
    } else if (width <= list.width) {
        draw_title(scene->look, canvas, rect_row(list, list.height), buffer_text(&keys));
    }
    draw_title(scene->look, canvas, rect_row(list, -1), buffer_text(&heading));
    buffer_free(&heading);
    buffer_free(&keys);
}

static void draw_strengths(const struct scene *scene, struct canvas *canvas)
{
    const struct rect list = strength_list(scene);
    const struct style plain = look_text(scene->look, ROLE_PANEL_TEXT, ROLE_PANEL);
    struct buffer text = {0};
    const char *gap = list.width >= ROOMY_WIDTH ? " " : "";
    draw_strength_heading(scene, canvas, list);
    for (int i = 0; i < STRENGTH_COUNT; i++) {
        const struct style style =
            i == chosen_strength(scene) ? look_selection(scene->look) : plain;
        buffer_truncate(&text, 0);
        buffer_printf(&text, "%s%s%s", i == chosen_strength(scene) ? "▶" : " ", gap,
                      _(strength_choices[i].label));
        canvas_fill(canvas, rect_row(list, i), ' ', style);
        canvas_label(canvas, rect_row(list, i), ALIGN_LEFT, buffer_text(&text), style);
    }
    buffer_free(&text);
}

int mode_picker_strength_at(const struct scene *scene, struct point at)
{
    const struct rect list = strength_list(scene);
    return offers_strengths(scene) && rect_contains(list, at) ? at.y - list.y : NO_CHOICE;
}

void mode_picker_draw(const struct scene *scene, struct canvas *canvas)
{
    const struct mode_list list = lay_out(scene);
    struct buffer heading = {0};
    buffer_add(&heading, _("Mode"));
    if (list.count > 1) {
        buffer_printf(&heading, "  %s %s", arrow_label(scene, CODE_UP).text,
                      arrow_label(scene, CODE_DOWN).text);
    }
    tetris_card_draw(scene, canvas, list.body, buffer_text(&heading), _("%s to start"));
    buffer_free(&heading);
    draw_list(scene, canvas, &list);
    draw_legend(scene, canvas);
    if (offers_strengths(scene)) {
        draw_strengths(scene, canvas);
    }
}

/* The arrows above and below the list stand for the nearest mode on the other page. */
int mode_picker_mode_at(const struct scene *scene, struct point at)
{
    const struct mode_list list = lay_out(scene);
    const int mode = list.first + at.y - list.rows.y;
    const bool hit =
        rect_contains(rect_inset(list.rows, -1, -1), at) && mode >= 0 && mode < list.count;
    return hit ? mode : NO_CHOICE;
}
