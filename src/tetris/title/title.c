#include "tetris/title/title.h"

#include "base/buffer.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "tetris/rules/rules.h"
#include "tetris/spec.h"
#include "tetris/title/heap.h"
#include "tetris/title/logo.h"
#include "ui/text.h"

enum {
    FACT_ROWS = 4, /* the level and the best result, with a blank row above and below */
    TIME_DECIMALS = 3,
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

static struct style bold_on_panel(const struct look *look, int ink)
{
    return style_with(look_text(look, ink, ROLE_PANEL), STYLE_BOLD);
}

static void draw_card(const struct look *look, const struct title_layout *layout,
                      struct canvas *canvas)
{
    const struct style panel = look_text(look, ROLE_FAINT, ROLE_PANEL);
    canvas_fill(canvas, layout->card, ' ', panel);
    canvas_fill(canvas, layout->list, ' ', look_text(look, ROLE_FAINT, TETRIS_ROLE_WELL));
    /* With few colours its paper may be the same as the background's. */
    if (look->depth != DEPTH_RICH && !look->low_bandwidth) {
        canvas_frame(canvas, layout->card, panel);
    }
}

static bool has_action(const struct mode *mode, int action)
{
    return (action != TETRIS_ACTION_HOLD || mode->hold) &&
           (action != TETRIS_ACTION_HALF_TURN || mode->half_turn);
}

static void draw_key(const struct look *look, struct canvas *canvas, struct rect row,
                     const char *key, const char *label)
{
    canvas_label(canvas, (struct rect){row.x, row.y, LEGEND_KEY_WIDTH, 1}, ALIGN_RIGHT, key,
                 bold_on_panel(look, ROLE_ACCENT));
    canvas_label(
        canvas,
        (struct rect){row.x + LEGEND_KEY_WIDTH + 1, row.y, row.width - LEGEND_KEY_WIDTH - 1, 1},
        ALIGN_LEFT, label, look_text(look, ROLE_PANEL_TEXT, ROLE_PANEL));
}

/* A match against a friend has every key, whatever mode is ready. */
static void draw_legend(const struct scene *scene, const struct title_layout *layout,
                        enum title_focus focus, struct canvas *canvas)
{
    const struct rect column = layout->legend;
    const struct look *look = scene->look;
    const struct mode *mode = &tetris_of(scene->seat)->mode;
    const struct rect labels = {column.x + LEGEND_KEY_WIDTH + 1, column.y,
                                column.width - LEGEND_KEY_WIDTH - 1, column.height};
    canvas_label(canvas, labels, ALIGN_LEFT, _("Keys"), look_text(look, ROLE_FAINT, ROLE_PANEL));
    int row = 2;
    for (size_t i = 0; i < COUNT_OF(legend); i++) {
        if (focus == FOCUS_MODE && !has_action(mode, legend[i])) {
            continue;
        }
        draw_key(look, canvas, rect_row(column, row),
                 config_key_label(scene->config, look, legend[i]).text,
                 _(spec_action(scene->config->spec, legend[i])->label));
        row += layout->pitch;
    }
    if (!scene->key_releases && row < column.height) {
        struct buffer keys = {0};
        buffer_printf(&keys, "%s %s",
                      config_key_label(scene->config, look, TETRIS_ACTION_LEFT_WALL).text,
                      config_key_label(scene->config, look, TETRIS_ACTION_RIGHT_WALL).text);
        draw_key(look, canvas, rect_row(column, row), buffer_text(&keys), _("To the wall"));
        buffer_free(&keys);
    }
}

static void draw_fact(const struct look *look, struct canvas *canvas, struct rect row,
                      const char *name, struct numeral value)
{
    canvas_label(canvas, row, ALIGN_LEFT, name, look_text(look, ROLE_FAINT, ROLE_PANEL));
    canvas_label(canvas, row, ALIGN_RIGHT, value.text, bold_on_panel(look, ROLE_PANEL_TEXT));
}

static void draw_facts(const struct scene *scene, const struct best *best, struct rect rows,
                       struct canvas *canvas)
{
    const struct mode *mode = &tetris_of(scene->seat)->mode;
    if (best->exists) {
        draw_fact(scene->look, canvas, rect_row(rows, 1), _("Best"),
                  mode->ranking == RANKING_TIME ? number_clock(best->result, TIME_DECIMALS)
                                                : number_grouped(best->result));
    }
    const bool race = mode->ranking == RANKING_TIME && mode->level == 1;
    draw_fact(scene->look, canvas, rect_row(rows, 2), race ? _("Lines") : _("Start level"),
              number_plain(race ? mode->target : mode->level));
}

static const char *description_of(const struct scene *scene, int entry)
{
    switch (mode_picker_focus_of(scene, entry)) {
    case FOCUS_HOST:
        return _("Play a friend, who joins you from another terminal. The first to win three "
                 "rounds wins.");
    case FOCUS_JOIN:
        return _("Play a friend who is hosting a match in another terminal.");
    default:
        return preset_description(&scene->config->presets[title_preset_at(scene, entry)]);
    }
}

/* Its name and description, in the rows from the top of `details` to `end`. */
static void describe(const struct scene *scene, int entry, struct rect details, int end,
                     struct canvas *canvas)
{
    const char *description = description_of(scene, entry);
    const int room = end - details.y - 1;
    const int gap = text_wrapped_height(description, details.width) + 1 < room;
    canvas_label(canvas, details, ALIGN_LEFT, mode_picker_title(scene, entry),
                 bold_on_panel(scene->look, ROLE_PANEL_TEXT));
    canvas_paragraph(canvas,
                     (struct rect){details.x, details.y + 1 + gap, details.width, room - gap},
                     ALIGN_LEFT, description, look_text(scene->look, ROLE_PANEL_TEXT, ROLE_PANEL));
}

static void draw_prompt(const struct scene *scene, struct rect row, struct canvas *canvas)
{
    const struct look *look = scene->look;
    const struct style style = style_with(look_text(look, ROLE_ACCENT, ROLE_FIELD), STYLE_BOLD);
    struct buffer prompt = {0};
    buffer_printf(&prompt, _("%s to start"),
                  config_key_label(scene->config, look, tetris_start_action(scene->config)).text);
    canvas_fill(canvas, row, ' ', style);
    canvas_label(canvas, row, ALIGN_CENTRE, buffer_text(&prompt), style);
    buffer_free(&prompt);
}

static void draw_details(const struct scene *scene, const struct title_layout *layout,
                         enum title_focus focus, const struct best *best, struct canvas *canvas)
{
    const struct rect facts = rect_row(layout->prompt, -FACT_ROWS);
    const bool strengths = mode_picker_offers_strengths(scene, focus);
    const int entry = mode_picker_entry(scene, focus);
    if (entry != NO_CHOICE) {
        describe(scene, entry, layout->details, strengths ? layout->strengths.y - 1 : facts.y,
                 canvas);
    }
    if (focus == FOCUS_MODE && !strengths) {
        draw_facts(scene, best, facts, canvas);
    }
    draw_prompt(scene, layout->prompt, canvas);
}

void title_draw(const struct scene *scene, enum title_focus focus, const struct best *best,
                struct canvas *canvas)
{
    const struct title_layout layout = title_lay_out(scene);
    if (!scene->look->low_bandwidth) {
        heap_draw(scene, &layout, canvas);
    }
    logo_draw(canvas, scene->look, (struct point){layout.logo.x, layout.logo.y}, layout.block,
              scene->area.width);
    /* The card makes way for a dialog, which would leave scraps of its words showing. */
    if (scene->covered) {
        return;
    }
    draw_card(scene->look, &layout, canvas);
    draw_details(scene, &layout, focus, best, canvas);
    mode_picker_draw(scene, &layout, focus, canvas);
    if (layout.legend.width > 0) {
        draw_legend(scene, &layout, focus, canvas);
    }
}
