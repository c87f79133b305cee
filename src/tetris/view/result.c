#include "tetris/view/result.h"

#include "base/buffer.h"
#include "base/language.h"
#include "tetris/rules/rules.h"
#include "tetris/view/card.h"
#include "tetris/view/figures.h"
#include "tetris/view/layout.h"
#include "tetris/view/training_panel.h"
#include "ui/text.h"

enum {
    FULL_WIDTH = 48, /* at most; it covers the well and the panels of a small board */
    GUTTER = 2,
};

static void draw_frame(const struct app *app, struct canvas *canvas, struct rect body)
{
    const bool won = match_phase(&app->match) == PHASE_WON;
    const char *victory = app->match.replayed ? _("Game won") : _("You won");
    tetris_card_draw(app, canvas, body, won ? victory : _("Game over"), _("%s plays again"));
}

static void draw_plain(const struct app *app, struct canvas *canvas, struct rect well)
{
    const struct summary summary = seat_summary(&app->match.seat);
    struct buffer text = {0};
    buffer_printf(&text, _("Score %s\nTime %s"), number_grouped(summary.score).text,
                  number_clock(summary.time, 0).text);
    if (!seat_is_ranked(&app->match.seat)) {
        buffer_join(&text, "\n", _("Unranked"));
    }
    const struct rect body =
        tetris_card_body(well, text_wrapped_height(buffer_text(&text), well.width));
    draw_frame(app, canvas, body);
    canvas_paragraph(canvas, body, ALIGN_CENTRE, buffer_text(&text),
                     look_text(&app->look, ROLE_FAINT, ROLE_PANEL));
    buffer_free(&text);
}

static void draw_figures(const struct look *look, struct canvas *canvas, struct rect column,
                         const struct figures *figures)
{
    const struct style value = style_with(look_text(look, ROLE_PANEL_TEXT, ROLE_PANEL), STYLE_BOLD);
    for (int i = 0; i < figures->count; i++) {
        const struct rect line = rect_row(column, i);
        canvas_label(canvas, line, ALIGN_LEFT, figures->items[i].title,
                     look_text(look, ROLE_FAINT, ROLE_PANEL));
        canvas_label(canvas, line, ALIGN_RIGHT, figures->items[i].value.text, value);
    }
}

/* Two columns of figures, and under them the splits, down one column and then the other. */
static void draw_full(const struct app *app, struct canvas *canvas, struct rect area)
{
    const struct tetris *game = tetris_of(&app->match.seat);
    const struct figures totals = figures_totals(game);
    const struct figures clears = figures_clears(game);
    const int splits = seat_summary(&app->match.seat).splits.count;
    const int split_rows = (splits + 1) / 2;
    const int height = totals.count + (splits > 0 ? 2 + split_rows : 0);
    const struct rect body =
        rect_centre(area, (struct size){min_int(area.width, FULL_WIDTH), height});
    draw_frame(app, canvas, body);

    const struct rect text = rect_inset(body, body.width < FULL_WIDTH ? 0 : GUTTER, 0);
    const int narrower = (text.width - GUTTER) / 2 - 1;
    const struct rect left = {text.x, text.y, text.width - GUTTER - narrower, height};
    const struct rect right = {text.x + text.width - narrower, text.y, narrower, height};
    draw_figures(&app->look, canvas, left, &totals);
    draw_figures(&app->look, canvas, right, &clears);
    if (splits > 0) {
        canvas_label(canvas, rect_row(left, totals.count + 1), ALIGN_LEFT, _("SPLITS"),
                     look_text(&app->look, ROLE_ACCENT, ROLE_PANEL));
    }
    for (int i = 0; i < splits; i++) {
        const struct rect line =
            rect_row(i < split_rows ? left : right, totals.count + 2 + i % split_rows);
        coach_draw_split(app, canvas, line, i, ROLE_PANEL);
    }
}

bool tetris_result_is_full(const struct tetris *game)
{
    return phase_is_over(game->phase) && !figures_are_plain(&game->mode);
}

void tetris_result_draw(const struct app *app, struct canvas *canvas, struct rect area)
{
    if (tetris_result_is_full(tetris_of(&app->match.seat))) {
        draw_full(app, canvas, area);
    } else {
        draw_plain(app, canvas, tetris_layout_fit(area).well);
    }
}
