#include "tetris/view.h"

#include "base/buffer.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "tetris/board.h"
#include "tetris/front.h"
#include "tetris/rules/rules.h"
#include "tetris/vocabulary.h"

enum {
    FLASH_TIME = 110,
    CARD_WIDTH = 28, /* at most; a small well makes it narrower */
    KEY_WIDTH = 7,
    LABEL_WIDTH = 12,
};

/* A card is a heading, its own lines, and a prompt, with a blank row around each. */
enum {
    HEADING_ROW = 1,
    BODY_ROW = 3,
    CARD_EXTRA_ROWS = 6,
};

struct legend_line {
    int action;
    const char *label;
};

static const struct legend_line legend[] = {
    {TETRIS_ACTION_LEFT, N_("move left")},
    {TETRIS_ACTION_RIGHT, N_("move right")},
    {TETRIS_ACTION_CLOCKWISE, N_("turn")},
    {TETRIS_ACTION_COUNTERCLOCKWISE, N_("turn back")},
    {TETRIS_ACTION_SOFT_DROP, N_("soft drop")},
    {TETRIS_ACTION_HARD_DROP, N_("hard drop")},
    {ACTION_PAUSE, N_("pause")},
};

void tetris_view_begin(struct app *app)
{
    struct tetris_front *front = app->front;
    front->flash_ends = NEVER;
}

millis tetris_view_tick(struct app *app, unsigned effects)
{
    struct tetris_front *front = app->front;
    if ((effects & EFFECT_CLEAR) != 0) {
        front->flash_ends = app->now + FLASH_TIME;
    }
    if (app->now >= front->flash_ends || !match_is_live(&app->match)) {
        front->flash_ends = NEVER;
    }
    return front->flash_ends;
}

struct size tetris_view_measure(const struct app *app)
{
    (void)app;
    return tetris_layout_minimum();
}

/* Draws a card over the well, and returns the `lines` rows that are left for its body. */
static struct rect draw_card(const struct app *app, struct canvas *canvas, struct rect well,
                             const char *heading, int lines, const char *prompt_format)
{
    const struct style plain = look_text(&app->look, ROLE_PANEL_TEXT, ROLE_PANEL);
    const struct size size = {min_int(well.width, CARD_WIDTH), lines + CARD_EXTRA_ROWS};
    const struct rect card = rect_centre(well, size);
    canvas_fill(canvas, card, ' ', plain);
    if (app->look.depth != DEPTH_RICH) {
        /* The card's paper may be the same as the well's. */
        canvas_fill(canvas, rect_row(card, 0), L'─', plain);
        canvas_fill(canvas, rect_row(card, card.height - 1), L'─', plain);
    }
    canvas_label(canvas, rect_row(card, HEADING_ROW), ALIGN_CENTRE, heading,
                 style_with(plain, STYLE_BOLD));

    struct buffer prompt = {0};
    buffer_printf(&prompt, prompt_format, app_key_label(app, TETRIS_ACTION_HARD_DROP).text);
    canvas_label(canvas, rect_row(card, BODY_ROW + lines + 1), ALIGN_CENTRE, buffer_text(&prompt),
                 style_with(look_text(&app->look, ROLE_ACCENT, ROLE_PANEL), STYLE_BOLD));
    buffer_free(&prompt);
    return (struct rect){card.x, card.y + BODY_ROW, card.width, lines};
}

static void draw_legend_line(const struct app *app, struct canvas *canvas, struct rect row,
                             const struct legend_line *line)
{
    const struct rect both = rect_centre(row, (struct size){KEY_WIDTH + 1 + LABEL_WIDTH, 1});
    const struct rect key = {both.x, both.y, KEY_WIDTH, 1};
    const struct rect label = {both.x + KEY_WIDTH + 1, both.y, LABEL_WIDTH, 1};
    canvas_label(canvas, key, ALIGN_RIGHT, app_key_label(app, line->action).text,
                 look_text(&app->look, ROLE_ACCENT, ROLE_PANEL));
    canvas_label(canvas, label, ALIGN_LEFT, _(line->label),
                 look_text(&app->look, ROLE_FAINT, ROLE_PANEL));
}

/* The title of the mode, which a log from elsewhere may know by a name that we do not. */
static const char *mode_title(const struct app *app)
{
    const char *name = header_get(&app->match.seat.log.header, HEADER_PRESET);
    const struct preset *preset = name != NULL ? config_preset(app->config, name) : NULL;
    return preset != NULL ? preset_title(preset) : _("Ready");
}

static void draw_ready(const struct app *app, struct canvas *canvas, struct rect well)
{
    const int lines = (int)COUNT_OF(legend);
    const struct rect body = draw_card(app, canvas, well, mode_title(app), lines, _("%s to start"));
    for (int i = 0; i < lines; i++) {
        draw_legend_line(app, canvas, rect_row(body, i), &legend[i]);
    }
}

static void draw_result(const struct app *app, struct canvas *canvas, struct rect well)
{
    const struct summary summary = seat_summary(&app->match.seat);
    const char *heading = summary.phase == PHASE_WON ? _("You won") : _("Game over");
    struct buffer text = {0};
    buffer_printf(&text, _("Score %s\nTime %s"), number_grouped(summary.score).text,
                  number_clock(summary.time, 0).text);
    const struct rect body = draw_card(app, canvas, well, heading, 2, _("%s plays again"));
    canvas_paragraph(canvas, body, ALIGN_CENTRE, buffer_text(&text),
                     look_text(&app->look, ROLE_FAINT, ROLE_PANEL));
    buffer_free(&text);
}

void tetris_view_draw(const struct app *app, struct canvas *canvas, struct rect area)
{
    const struct tetris_front *front = app->front;
    const struct tetris_board board = {
        .game = tetris_of(&app->match.seat),
        .look = &app->look,
        .layout = tetris_layout_fit(area),
        .hidden = app->match.paused,
        .ghost = config_number(app->config, TETRIS_SETTING_GHOST) != 0,
        .flashing = front->flash_ends != NEVER && match_is_live(&app->match),
    };
    tetris_board_draw(&board, canvas);
    if (board.game->phase == PHASE_READY) {
        draw_ready(app, canvas, board.layout.well);
    } else if (phase_is_over(board.game->phase)) {
        draw_result(app, canvas, board.layout.well);
    }
}
