#include "tetris/view/mode_picker.h"

#include "base/buffer.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "tetris/rules/rules.h"
#include "tetris/spec.h"
#include "tetris/versus/bot_opponent.h"
#include "tetris/view/card.h"
#include "tetris/view/figures.h"
#include "tetris/view/layout.h"
#include "tetris/view/strength.h"
#include "ui/text.h"

enum {
    NO_MODE = -1,
    LEAST_LIST_ROWS = 4,
    MARK_WIDTH = 2,
    KEY_WIDTH = 7,
    LEGEND_WIDTH = 21,
    BRIEF_KEY_WIDTH = 5,
    BRIEF_LEGEND_WIDTH = 15,
};

struct legend_line {
    int action;
    const char *label;
    const char *brief; /* for where the label does not fit, or NULL */
};

static const struct legend_line legend[] = {
    {TETRIS_ACTION_LEFT, N_("move left"), N_("left")},
    {TETRIS_ACTION_RIGHT, N_("move right"), N_("right")},
    {TETRIS_ACTION_CLOCKWISE, N_("turn"), NULL},
    {TETRIS_ACTION_COUNTERCLOCKWISE, N_("turn back"), N_("reverse")},
    {TETRIS_ACTION_HALF_TURN, N_("half turn"), N_("flip")},
    {TETRIS_ACTION_HOLD, N_("hold"), NULL},
    {TETRIS_ACTION_SOFT_DROP, N_("soft drop"), N_("down")},
    {TETRIS_ACTION_HARD_DROP, N_("hard drop"), N_("drop")},
    {ACTION_PAUSE, N_("pause"), NULL},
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

/* NO_MODE for a log from elsewhere, which may know its mode by a name that we do not. */
static int chosen_mode(const struct app *app)
{
    for (size_t i = 0; i < app->config->preset_count; i++) {
        if (app_plays_preset(app, app->config->presets[i].name)) {
            return (int)i;
        }
    }
    return NO_MODE;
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

static struct mode_list lay_out(const struct app *app, struct rect area)
{
    const struct rect well = tetris_layout_fit(area).well;
    const struct rect text = rect_inset(tetris_card_body(well, 1), 1, 0);
    const int count = (int)app->config->preset_count;
    const int room = well.height - CARD_EXTRA_ROWS - 1;
    const int wanted = description_rows(app->config, text.width);
    const int rows = min_int(count, max_int(room - wanted, LEAST_LIST_ROWS));
    const int prose = min_int(wanted, room - rows);
    const struct rect body = tetris_card_body(well, rows + 1 + prose);
    const int chosen = chosen_mode(app);
    return (struct mode_list){
        .body = body,
        .rows = {text.x, body.y, text.width, rows},
        .description = {text.x, body.y + rows + 1, text.width, prose},
        .count = count,
        .first = max_int(chosen, 0) / rows * rows,
        .chosen = chosen,
    };
}

static void draw_mode(const struct app *app, struct canvas *canvas, const struct mode_list *list,
                      int mode)
{
    const bool chosen = mode == list->chosen;
    const struct style style =
        chosen ? look_selection(&app->look) : look_text(&app->look, ROLE_PANEL_TEXT, ROLE_PANEL);
    const struct rect row = rect_row(list->rows, mode - list->first);
    canvas_fill(canvas, row, ' ', style);
    canvas_put(canvas, row.x, row.y, chosen ? L'▶' : ' ', style);
    canvas_label(canvas, (struct rect){row.x + MARK_WIDTH, row.y, row.width - MARK_WIDTH, 1},
                 ALIGN_LEFT, preset_title(&app->config->presets[mode]), style);
}

static void draw_list(const struct app *app, struct canvas *canvas, const struct mode_list *list)
{
    const struct style accent = look_text(&app->look, ROLE_ACCENT, ROLE_PANEL);
    const int end = min_int(list->first + list->rows.height, list->count);
    for (int mode = list->first; mode < end; mode++) {
        draw_mode(app, canvas, list, mode);
    }
    if (list->first > 0) {
        canvas_label(canvas, rect_row(list->rows, -1), ALIGN_CENTRE, "▲", accent);
    }
    if (end < list->count) {
        canvas_label(canvas, rect_row(list->rows, list->rows.height), ALIGN_CENTRE, "▼", accent);
    }
    if (list->chosen != NO_MODE) {
        canvas_paragraph(canvas, list->description, ALIGN_LEFT,
                         preset_description(&app->config->presets[list->chosen]),
                         look_text(&app->look, ROLE_FAINT, ROLE_PANEL));
    }
}

static bool has_action(const struct mode *mode, int action)
{
    return (action != TETRIS_ACTION_HOLD || mode->hold) &&
           (action != TETRIS_ACTION_HALF_TURN || mode->half_turn);
}

/* It stands at the foot of the well, on the right. A narrow window leaves the keys to the help. */
static void draw_legend(const struct app *app, struct canvas *canvas, struct rect area)
{
    const struct tetris_layout layout = tetris_layout_fit(area);
    const struct mode *mode = &tetris_of(&app->match.seat)->mode;
    const struct rect column = figures_are_plain(mode) ? layout.right : layout.margin;
    const int room = area.x + area.width - column.x;
    if (room < BRIEF_LEGEND_WIDTH) {
        return;
    }
    const bool narrow = room < LEGEND_WIDTH;
    const int key_width = narrow ? BRIEF_KEY_WIDTH : KEY_WIDTH;
    const struct style plain = look_text(&app->look, ROLE_TEXT, ROLE_BACKGROUND);
    const struct style key =
        style_with(look_text(&app->look, ROLE_ACCENT, ROLE_BACKGROUND), STYLE_BOLD);
    int y = column.y + column.height;
    for (int i = (int)COUNT_OF(legend) - 1; i >= 0; i--) {
        if (!has_action(mode, legend[i].action)) {
            continue;
        }
        const bool brief = narrow && legend[i].brief != NULL;
        y--;
        canvas_label(canvas, (struct rect){column.x, y, key_width, 1}, ALIGN_RIGHT,
                     app_key_label(app, legend[i].action).text, key);
        canvas_text(canvas, column.x + key_width + 1, y,
                    _(brief ? legend[i].brief : legend[i].label), plain);
    }
}

void tetris_ready_draw(const struct app *app, struct canvas *canvas, struct rect area)
{
    const struct mode_list list = lay_out(app, area);
    struct buffer heading = {0};
    buffer_add(&heading, _("Mode"));
    if (list.count > 1) {
        buffer_printf(&heading, "  %s %s", app_key_label(app, TETRIS_ACTION_CLOCKWISE).text,
                      app_key_label(app, TETRIS_ACTION_SOFT_DROP).text);
    }
    tetris_card_draw(app, canvas, list.body, buffer_text(&heading), _("%s to start"));
    buffer_free(&heading);
    draw_list(app, canvas, &list);
    draw_legend(app, canvas, area);
    if (sparring_is_next(app)) {
        strength_draw(app, canvas, area);
    }
}

/* A look through the list does not lose the seed that the command line gave. */
static void choose(struct app *app, int mode)
{
    if (mode == chosen_mode(app)) {
        return;
    }
    struct header before = header_copy(&app->setup);
    const char *seed = header_get(&before, HEADER_SEED);
    app_choose_preset(app, &app->config->presets[mode]);
    if (seed != NULL) {
        header_set(&app->setup, HEADER_SEED, seed);
        header_set(&app->setup, HEADER_UNRANKED, UNRANKED_SEEDED);
        app_restart(app);
    }
    header_free(&before);
}

void tetris_ready_step(struct app *app, int step)
{
    choose(app, wrap_int(chosen_mode(app) + step, (int)app->config->preset_count));
}

bool tetris_ready_point(struct app *app, const struct mouse_event *mouse, struct rect area)
{
    if (mouse->gesture == GESTURE_WHEEL_UP || mouse->gesture == GESTURE_WHEEL_DOWN) {
        tetris_ready_step(app, mouse->gesture == GESTURE_WHEEL_UP ? -1 : 1);
        return true;
    }
    /* The arrows above and below the list stand for the nearest mode on the other page. */
    const struct mode_list list = lay_out(app, area);
    const int mode = list.first + mouse->at.y - list.rows.y;
    const bool picks = mouse_is_click(mouse) &&
                       rect_contains(rect_inset(list.rows, -1, -1), mouse->at) && mode >= 0 &&
                       mode < list.count && mode != list.chosen;
    if (picks) {
        choose(app, mode);
    }
    return picks;
}
