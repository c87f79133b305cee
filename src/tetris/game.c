#include "tetris/game.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "tetris/cli/files.h"
#include "tetris/cli/flags.h"
#include "tetris/cli/import.h"
#include "tetris/controls.h"
#include "tetris/front.h"
#include "tetris/hints.h"
#include "tetris/resume.h"
#include "tetris/rules/rules.h"
#include "tetris/spec.h"
#include "tetris/srs_plus.h"
#include "tetris/training/handling_test.h"
#include "tetris/training/menu.h"
#include "tetris/versus/connect_dialog.h"
#include "tetris/versus/net_opponent.h"
#include "tetris/view/view.h"

static const struct menu_entry game_menu[] = {
    {ENTRY_ACTION, .id = ACTION_NEW},       {ENTRY_ACTION, .id = TETRIS_ACTION_RETRY},
    {ENTRY_ACTION, .id = ACTION_PAUSE},     {ENTRY_ACTION, .id = TETRIS_ACTION_EXPORT},
    {ENTRY_GROUP, .group = game_menu_tail}, {0},
};

static const struct menu_entry mode_menu[] = {
    {.kind = ENTRY_PRESETS},
    {.kind = ENTRY_DIVIDER},
    {ENTRY_ACTION, .id = TETRIS_ACTION_HOST},
    {ENTRY_ACTION, .id = TETRIS_ACTION_JOIN},
    {0},
};

static const struct menu_entry help_menu[] = {
    {ENTRY_ACTION, .id = ACTION_HELP},
    {ENTRY_ACTION, .id = ACTION_ABOUT},
    {0},
};

static const struct menu_title menus[] = {
    {N_("Game"), 'g', game_menu},
    {N_("Mode"), 'm', mode_menu},
    {N_("Training"), 't', tetris_training_menu},
    {N_("Options"), 'o', options_menu},
    {N_("Help"), 'h', help_menu},
    {0},
};

static void *open_front(void)
{
    return NEW(struct tetris_front);
}

static void close_front(void *state)
{
    struct tetris_front *front = state;
    tutor_free(&front->tutor);
    free(front);
}

static void begin_game(struct app *app)
{
    tutor_begin(app);
    tetris_view_begin(app);
    tetris_resume_follow(app);
}

static millis tick_front(struct app *app, unsigned effects)
{
    srs_plus_follow(app);
    tetris_import_follow(app);
    millis next_move = tetris_controls_tick(app);
    next_move = earliest(next_move, versus_tick(app));
    return earliest(next_move, tetris_view_tick(app, effects));
}

static millis think(struct app *app)
{
    const millis opponent = versus_think(app);
    return earliest(opponent, tutor_think(app));
}

const struct game tetris_game = {
    .title = N_("Tetris"),
    .scores_title = N_("Tetris hall of fame"),
    .summary = N_("Tetris for the terminal."),
    .instructions = N_(
        "Move and turn the falling pieces to fill whole rows. A full row vanishes, and the game "
        "is over when a new piece has no room.\n\n"
        "In Classic, one to four rows at once score 100, 300, 500 or 800, and each row that you "
        "drop a piece scores 1. Every ten rows the level rises and the pieces fall faster.\n\n"
        "The other modes have modern rules: hold, five previews, a lock delay, T-spins and combos. "
        "The Training menu shows the shortest keys for a piece, and has undo in Practice.\n\n"
        "In Versus, clearing two rows or more sends garbage to your rival, after cancelling any "
        "that waits in the bar beside your well. Outlast your rival in three rounds to win.\n\n"
        "To play against another person, one of you hosts a match and the other joins it, from the "
        "Mode menu."),
    .rules = &tetris_rules,
    .spec = &tetris_spec,
    .files = &tetris_files,
    .viewing = &tetris_viewing,
    .flags = tetris_flags,
    .resume_action = TETRIS_ACTION_HARD_DROP,
    .retry_action = TETRIS_ACTION_RETRY,
    .options = &tetris_trial_screen,
    .menus = menus,
    .configure = tetris_configure,
    .complete = srs_plus_complete,
    .open = open_front,
    .close = close_front,
    .launch = lobby_launch,
    .watch = remote_watch,
    .begin = begin_game,
    .leave = versus_leave,
    .intercept = tutor_intercept,
    .think = think,
    .act = tetris_controls_act,
    .point = tetris_controls_point,
    .tick = tick_front,
    .measure = tetris_view_measure,
    .draw = tetris_view_draw,
    .hints = tetris_hints,
};
