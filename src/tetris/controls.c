#include "tetris/controls.h"

#include "tetris/countdown.h"
#include "tetris/hard_drop.h"
#include "tetris/rules/state.h"
#include "tetris/spec.h"
#include "tetris/steering.h"
#include "tetris/training/fumen_dialog.h"
#include "tetris/training/menu.h"
#include "tetris/versus/bot_opponent.h"
#include "tetris/versus/connect_dialog.h"
#include "tetris/versus/match.h"
#include "tetris/view/mode_picker.h"
#include "tetris/view/strength.h"

static bool chooses_mode(const struct app *app, int action)
{
    return match_phase(&app->match) == PHASE_READY && !app->match.starting &&
           (action == TETRIS_ACTION_CLOCKWISE || action == TETRIS_ACTION_SOFT_DROP);
}

static bool chooses_strength(const struct app *app, int action)
{
    return sparring_is_next(app) && (action == TETRIS_ACTION_LEFT || action == TETRIS_ACTION_RIGHT);
}

static void retry(struct app *app)
{
    if (!versus_ask_again(app, true)) {
        app_restart(app);
        tetris_countdown_begin(app);
    }
}

static void press(struct app *app, int action)
{
    if (action == TETRIS_ACTION_HARD_DROP) {
        tetris_drop_key_press(app);
    } else if (action == TETRIS_ACTION_START) {
        tetris_countdown_begin(app);
    } else if (action == TETRIS_ACTION_EXPORT) {
        tetris_export(app);
    } else if (action == TETRIS_ACTION_HOST || action == TETRIS_ACTION_JOIN) {
        lobby_open(app, action == TETRIS_ACTION_HOST);
    } else if (action == TETRIS_ACTION_RETRY) {
        retry(app);
    } else if (!tetris_training_act(app, action)) {
        tetris_steering_act(app, action, STROKE_PRESS);
    }
}

/* In play the terminal's own repeats do nothing: held keys repeat by the player's settings. */
void tetris_controls_act(struct app *app, int action, enum stroke stroke)
{
    if (action != TETRIS_ACTION_HARD_DROP) {
        tetris_drop_key_interrupt(app);
    }
    if (stroke == STROKE_RELEASE) {
        tetris_steering_act(app, action, stroke);
    } else if (chooses_mode(app, action)) {
        tetris_ready_step(app, action == TETRIS_ACTION_CLOCKWISE ? -1 : 1);
    } else if (chooses_strength(app, action)) {
        strength_step(app, action == TETRIS_ACTION_LEFT ? -1 : 1);
    } else if (stroke == STROKE_PRESS) {
        press(app, action);
    }
}

millis tetris_controls_tick(struct app *app)
{
    millis next = tetris_drop_key_tick(app);
    next = earliest(next, tetris_countdown_tick(app));
    next = earliest(next, tetris_steering_tick(app));
    /* The app has yet to see what these moves led to, which may be the end of the game. */
    return app->match.seat.effects != 0 ? app->now : next;
}

void tetris_controls_point(struct app *app, const struct mouse_event *mouse, struct rect area)
{
    if (sparring_is_next(app) && strength_point(app, mouse, area)) {
        return;
    }
    if (match_phase(&app->match) == PHASE_READY && !app->match.starting &&
        tetris_ready_point(app, mouse, area)) {
        return;
    }
    if (mouse_is_click(mouse) && rect_contains(area, mouse->at)) {
        tetris_controls_act(app, TETRIS_ACTION_START, STROKE_PRESS);
    }
}
