#include "mines/game.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "mines/cli/files.h"
#include "mines/cli/flags.h"
#include "mines/dealer.h"
#include "mines/front.h"
#include "mines/keyboard.h"
#include "mines/mouse.h"
#include "mines/rules/rules.h"
#include "mines/screens/result.h"
#include "mines/spec.h"
#include "mines/view/layout.h"
#include "mines/view/view.h"

/* The first is left out once the game has begun, to make room for the rest. */
static const struct key_hint playing_hints[] = {
    {ACTION_CURSOR_LEFT, 4, N_("move")},
    {ACTION_OPEN, 1, N_("open")},
    {ACTION_FLAG, 1, N_("flag")},
    {ACTION_HINT, 1, N_("hint")},
    {ACTION_ODDS, 1, N_("odds")},
    {ACTION_NEW, 1, N_("new")},
    {ACTION_PAUSE, 1, N_("pause")},
    {ACTION_WATCH, 1, N_("watch")},
    {0},
};

static const struct key_hint watching_hints[] = {
    {ACTION_WATCH, 1, N_("stop")},
    {ACTION_PAUSE, 1, N_("pause")},
    {0},
};

static const struct key_hint lost_hints[] = {
    {ACTION_NEW, 1, N_("new game")},
    {ACTION_UNDO, 1, N_("undo")},
    {ACTION_RETRY, 1, N_("retry")},
    {ACTION_RESULT, 1, N_("result")},
    {0},
};

static const struct key_hint won_hints[] = {
    {ACTION_NEW, 1, N_("new game")},
    {ACTION_RETRY, 1, N_("retry")},
    {ACTION_RESULT, 1, N_("result")},
    {0},
};

static const struct menu_entry game_menu[] = {
    {ENTRY_ACTION, .id = ACTION_NEW},
    {ENTRY_ACTION, .id = ACTION_PAUSE},
    {.kind = ENTRY_DIVIDER},
    {.kind = ENTRY_PRESETS},
    {ENTRY_CUSTOM, .id = ACTION_CUSTOM},
    {ENTRY_TOGGLE, .id = SETTING_NO_GUESS},
    {ENTRY_GROUP, .group = game_menu_tail},
    {0},
};

static const struct menu_entry help_menu[] = {
    {ENTRY_ACTION, .id = ACTION_HELP},
    {ENTRY_ACTION, .id = ACTION_MINE_MAP},
    {ENTRY_ACTION, .id = ACTION_RESULT},
    {ENTRY_ACTION, .id = ACTION_ABOUT},
    {0},
};

static const struct menu_title menus[] = {
    {N_("Game"), 'g', game_menu},
    {N_("Options"), 'o', options_menu},
    {N_("Solver"), 's', aids_menu},
    {N_("Help"), 'h', help_menu},
    {0},
};

static void *open_front(void)
{
    return NEW(struct mines_front);
}

static void close_front(void *state)
{
    struct mines_front *front = state;
    aids_free(&front->aids);
    free(front);
}

/* The cursor starts at the last move, on the cell that is already open, or at the top left. */
static void begin(struct app *app)
{
    struct mines_front *front = app->front;
    aids_free(&front->aids);
    *front = (struct mines_front){.cursor_shown = !phase_is_over(mines_field(app)->phase)};
    const char *start = header_get(&app->match.seat.log.header, HEADER_START);
    if (start != NULL) {
        mines_scan_pair(&start, ',', &front->cursor.x, &front->cursor.y);
    }
    const struct move *last = log_last_move(&app->match.seat.log);
    if (last != NULL && front->cursor_shown) {
        mines_show_cell(app, (struct point){last->x, last->y});
    }
}

static millis tick(struct app *app, unsigned effects)
{
    struct mines_front *front = app->front;
    if ((effects & (EFFECT_WIN | EFFECT_LOSS)) != 0) {
        /* It would cover the mine that was hit. */
        front->cursor_shown = false;
    }
    if (app->match.paused) {
        /* No release will reach us now. */
        front->pointer = (struct pointer){0};
    }
    mines_result_update(app);
    dealer_follow_settings(app);
    const millis next_aid = aids_tick(app);
    const millis seconds = mines_field(app)->time / MILLIS_PER_SECOND;
    return earliest(next_aid, match_real_time(&app->match, (seconds + 1) * MILLIS_PER_SECOND));
}

static const struct key_hint *hints(const struct app *app)
{
    const struct mines_front *front = app->front;
    const enum phase phase = mines_field(app)->phase;
    if (phase_is_over(phase)) {
        return phase == PHASE_LOST ? lost_hints : won_hints;
    }
    if (front->aids.watch.on) {
        return watching_hints;
    }
    return phase == PHASE_READY ? playing_hints : playing_hints + 1;
}

const struct game mines_game = {
    .title = N_("Minesweeper"),
    .scores_title = N_("Minesweeper hall of fame"),
    .summary = N_("Minesweeper for the terminal."),
    .instructions = N_("Open every cell that is not a mine. A number tells how many of the eight "
                       "cells around it are mines.\n\n"
                       "Left click opens and right click flags. Once a number has all its flags, "
                       "click it to open the rest around it (a chord); the middle button or both "
                       "buttons do the same. The wheel scrolls, and the face starts again.\n\n"
                       "The Solver menu explains a sure move, shows the odds, plays for you or "
                       "undoes a fatal click. Each makes the game unranked."),
    .rules = &mines_rules,
    .spec = &mines_spec,
    .viewing = &mines_viewing,
    .flags = mines_flags,
    .retry_action = ACTION_NEW,
    .resume_action = ACTION_OPEN,
    .menus = menus,
    .has_custom = true,
    .pauses_when_ready = true,
    .configure = mines_configure,
    .complete = dealer_complete,
    .open = open_front,
    .close = close_front,
    .begin = begin,
    .act = mines_act,
    .point = mines_point,
    .intercept = watch_intercept,
    .tick = tick,
    .measure = mines_measure,
    .draw = mines_draw,
    .hints = hints,
    .files = &mines_files,
};
