#include "tetris/view.h"

#include "base/buffer.h"
#include "base/language.h"
#include "base/number.h"
#include "tetris/board.h"
#include "tetris/card.h"
#include "tetris/front.h"
#include "tetris/ready.h"
#include "tetris/rules/rules.h"
#include "tetris/vocabulary.h"
#include "ui/text.h"

enum {
    FLASH_TIME = 110,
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

static void draw_result(const struct app *app, struct canvas *canvas, struct rect well)
{
    const struct summary summary = seat_summary(&app->match.seat);
    const char *heading = summary.phase == PHASE_WON ? _("You won") : _("Game over");
    struct buffer text = {0};
    buffer_printf(&text, _("Score %s\nTime %s"), number_grouped(summary.score).text,
                  number_clock(summary.time, 0).text);
    if (!seat_is_ranked(&app->match.seat)) {
        buffer_join(&text, "\n", _("Unranked"));
    }
    const struct rect body =
        tetris_card_body(well, text_wrapped_height(buffer_text(&text), well.width));
    tetris_card_draw(app, canvas, body, heading, _("%s plays again"));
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
        tetris_ready_draw(app, canvas, area);
    } else if (phase_is_over(board.game->phase)) {
        draw_result(app, canvas, board.layout.well);
    }
}
