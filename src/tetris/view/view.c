#include "tetris/view/view.h"

#include "base/language.h"
#include "screens/menu_bar.h"
#include "tetris/front.h"
#include "tetris/rules/match_replay.h"
#include "tetris/rules/rules.h"
#include "tetris/spec.h"
#include "tetris/view/board.h"
#include "tetris/view/digits.h"
#include "tetris/view/figures.h"
#include "tetris/view/mode_picker.h"
#include "tetris/view/result.h"
#include "tetris/view/versus_view.h"

enum {
    FLASH_TIME = 110,
};

void tetris_view_begin(struct app *app)
{
    struct tetris_front *front = app->front;
    front->flash_ends = NEVER;
    front->callout = callout_start(tetris_of(&app->match.seat));
    coach_begin(&front->coach, app);
}

millis tetris_view_tick(struct app *app, unsigned effects)
{
    struct tetris_front *front = app->front;
    if ((effects & EFFECT_CLEAR) != 0 && !app->look.sparse) {
        front->flash_ends = app->now + FLASH_TIME;
    }
    if (app->now >= front->flash_ends || !match_is_live(&app->match)) {
        front->flash_ends = NEVER;
    }
    const struct tetris *game = tetris_of(&app->match.seat);
    callout_follow(&front->callout, game);
    const millis next_change =
        earliest(front->callout.ends, figures_deadline(game, !app->look.sparse));
    return earliest(front->flash_ends, match_real_time(&app->match, next_change));
}

static void begin_replay(struct app *shown, const struct log *whole)
{
    (void)whole;
    tetris_view_begin(shown);
}

/* A replay leaps and stands still, so here the flash goes by game time. */
static millis follow_replay(struct app *shown)
{
    struct tetris_front *front = shown->front;
    const struct tetris *game = tetris_of(&shown->match.seat);
    const millis flash_ends = game->last_lock.time + FLASH_TIME;
    const bool flashing =
        !shown->look.sparse && game->last_lock.clear.rows > 0 && game->time < flash_ends;
    front->flash_ends = flashing ? flash_ends : NEVER;
    if (game->tally.pieces < front->callout.pieces) {
        front->callout = (struct callout){.ends = NEVER};
    }
    callout_follow(&front->callout, game);
    const millis next =
        earliest(front->flash_ends,
                 earliest(front->callout.ends, figures_deadline(game, !shown->look.sparse)));
    const struct match_replay *match = match_replay_of(&shown->match.seat);
    if (match == NULL || next == NEVER) {
        return next;
    }
    return match->score.verdict == VERDICT_OPEN ? match->round_began + next : NEVER;
}

const struct game_viewing tetris_viewing = {
    .secret = HEADER_SEED,
    .begin = begin_replay,
    .follow = follow_replay,
};

struct size tetris_view_measure(const struct app *app)
{
    return versus_view_applies(app) ? versus_view_minimum() : tetris_layout_minimum();
}

void tetris_view_draw_notes(const struct app *app, const struct tetris_board *board, bool coached,
                            struct canvas *canvas)
{
    const struct tetris_front *front = app->front;
    const bool calling = front->callout.ends != NEVER;
    if (calling) {
        callout_draw(&front->callout, board, canvas);
    }
    if (coached) {
        coach_draw(app, board, canvas, !calling);
    }
}

struct tetris_board tetris_view_board(const struct app *app, const struct tetris *game,
                                      struct rect area)
{
    const struct tetris_front *front = app->front;
    return (struct tetris_board){
        .game = game,
        .look = &app->look,
        .layout = tetris_layout_fit(area),
        .hidden = app->match.paused,
        .ghost = config_number(app->config, TETRIS_SETTING_GHOST) != 0 && !app->look.sparse,
        .flashing = front->flash_ends != NEVER && match_is_live(&app->match),
    };
}

/* Cards and notes make way for a dialog, which would leave scraps of their words showing. */
static bool is_under_dialog(const struct app *app)
{
    return screens_top(&app->screens) != NULL && !menu_bar_is_open(app);
}

static void draw_solo(const struct app *app, struct canvas *canvas, struct rect area)
{
    struct tetris_board board = tetris_view_board(app, tetris_of(&app->match.seat), area);
    const struct plan *advice = tutor_advice(app);
    if (advice != NULL) {
        board.outline = &advice->piece;
        board.caption = advice->hold ? _("Hold first") : NULL;
    } else if (tutor_plays_demo(app)) {
        board.caption = _("Demo: press a key");
    }
    const bool covered = is_under_dialog(app);
    board.bare = tetris_result_is_full(board.game) && !covered;
    tetris_board_draw(&board, canvas);
    if (covered) {
        return;
    }
    if (tetris_countdown_left(app) > 0) {
        tetris_digits_draw(&board, canvas, tetris_countdown_left(app));
    } else if (board.game->phase == PHASE_READY && !app->match.replayed && !tutor_plays_demo(app)) {
        tetris_ready_draw(app, canvas, area);
    } else if (phase_is_over(board.game->phase)) {
        tetris_result_draw(app, canvas, area);
    } else {
        tetris_view_draw_notes(app, &board, true, canvas);
    }
}

void tetris_view_draw(const struct app *app, struct canvas *canvas, struct rect area)
{
    if (versus_view_applies(app)) {
        versus_view_draw(app, canvas, area);
    } else {
        draw_solo(app, canvas, area);
    }
}
