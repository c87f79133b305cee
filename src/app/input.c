/* Routes events and actions: to the top screen, the pause menu, the bars or the game. */
#include "app/app.h"

#include "app/bars.h"
#include "screens/about.h"
#include "screens/confirm_leave.h"
#include "screens/hall_of_fame.h"
#include "screens/help.h"
#include "screens/key_editor.h"
#include "screens/menu_bar.h"
#include "screens/music_picker.h"
#include "screens/options.h"
#include "screens/pause.h"
#include "screens/statistics.h"

static void toggle_pause(struct app *app)
{
    if (app->pause_wanted) {
        app_resume(app);
    } else {
        app_pause(app);
    }
}

static void quit(struct app *app)
{
    app->quitting = true;
}

static void open_first_menu(struct app *app)
{
    menu_bar_open(app, 0);
}

static void (*const shared_handlers[ACTION_GAME])(struct app *app) = {
    [ACTION_NEW] = departure_restart,
    [ACTION_PAUSE] = toggle_pause,
    [ACTION_QUIT] = quit,
    [ACTION_HELP] = help_open,
    [ACTION_MENU] = open_first_menu,
    [ACTION_SCORES] = hall_of_fame_open,
    [ACTION_STATISTICS] = statistics_open,
    [ACTION_GAMES] = games_open,
    [ACTION_OPTIONS] = options_open,
    [ACTION_KEYS] = key_editor_open,
    [ACTION_MUSIC_START] = music_picker_open,
    [ACTION_MUSIC_STOP] = music_picker_stop,
    [ACTION_ABOUT] = about_open,
};

void app_act(struct app *app, int action, enum stroke stroke)
{
    const bool opens_dialog = spec_action(app->config->spec, action)->opens_dialog;
    const bool ignores_pause = opens_dialog || action == app->game->retry_action;
    if (action < ACTION_GAME) {
        if (stroke == STROKE_PRESS && shared_handlers[action] != NULL) {
            shared_handlers[action](app);
        }
    } else if (ignores_pause ? stroke == STROKE_PRESS : !app->pause_wanted) {
        app->game->act(app, action, stroke);
    } else if (action == app->game->resume_action && stroke == STROKE_PRESS) {
        app_resume(app);
    }
}

static void release_key(struct app *app, uint32_t physical)
{
    const int action = held_keys_release(&app->held, physical);
    if (action != NO_ACTION) {
        app->game->act(app, action, STROKE_RELEASE);
    }
}

void app_release_keys(struct app *app)
{
    while (app->held.count > 0) {
        release_key(app, app->held.keys[0].physical);
    }
}

/* Keeps track of which keys are down, whoever the event is for. */
static void follow_keyboard(struct app *app, const struct event *event)
{
    if (event->kind == EVENT_KEYBOARD_REPLY) {
        app->key_releases = (event->flags & KEYBOARD_REPORTS_STROKES) != 0;
        app_release_keys(app);
        screens_outdate(&app->screens);
    } else if (event->kind == EVENT_FOCUS_OUT) {
        app_release_keys(app);
        app_interrupt(app);
    } else if (event->kind == EVENT_KEY && event->key.stroke != STROKE_REPEAT) {
        /* A press of a key that is down means that its release was lost. */
        app->key_releases = app->key_releases || event->key.stroke == STROKE_RELEASE;
        release_key(app, event->key.physical);
    }
}

static void act_on_key(struct app *app, const struct key_event *event, int action)
{
    if (event->stroke == STROKE_PRESS && action >= ACTION_GAME && app->key_releases &&
        !app->pause_wanted) {
        held_keys_press(&app->held, event, action);
    }
    if (event->stroke != STROKE_RELEASE) {
        app_act(app, action, event->stroke);
    }
}

/* Two keys work through a dialog that has no use for them. */
static void act_through_screens(struct app *app, int action)
{
    if (action == ACTION_QUIT) {
        quit(app);
    } else if (action == app->game->retry_action && phase_is_over(match_phase(&app->match)) &&
               !app_is_cramped(app)) {
        screens_close_all(&app->screens);
        app_act(app, action, STROKE_PRESS);
    }
}

static int action_of(const struct app *app, const struct event *event)
{
    if (event->kind == EVENT_KEY) {
        return held_keys_lookup(&app->held, &app->config->keymap, &event->key);
    }
    const bool clicked = event->kind == EVENT_MOUSE && mouse_is_click(&event->mouse);
    return clicked ? bars_action_at(app, event->mouse.at) : NO_ACTION;
}

static void handle_play(struct app *app, const struct event *event, int action)
{
    if (!app->pause_wanted && app->game->intercept != NULL &&
        app->game->intercept(app, event, action)) {
        return;
    }
    const int menu = menu_bar_wanted(app, event);
    if (menu != NO_MENU) {
        menu_bar_open(app, menu);
        return;
    }
    if (pause_menu_shows(app) && pause_menu_handle(app, event)) {
        return;
    }
    if (event->kind == EVENT_MOUSE && !app->pause_wanted) {
        app->game->point(app, &event->mouse, app_area(app));
    }
    if (action != NO_ACTION && event->kind == EVENT_KEY) {
        act_on_key(app, &event->key, action);
    } else if (action != NO_ACTION) {
        app_act(app, action, STROKE_PRESS);
    }
}

void app_handle(struct app *app, const struct event *event)
{
    follow_keyboard(app, event);
    const bool pressed = event->kind == EVENT_KEY && event->key.stroke == STROKE_PRESS;
    const int action = action_of(app, event);
    const bool clicked = event->kind == EVENT_MOUSE && event->mouse.gesture == GESTURE_PRESS;
    if ((pressed || clicked) && app->now >= app->notice_held_until) {
        app->notice[0] = '\0';
    }
    bool used = true;
    if (app_is_cramped(app)) {
        used = false;
    } else if (screens_top(&app->screens) != NULL) {
        used = screens_handle(app, event);
    } else {
        handle_play(app, event, action);
    }
    if (!used && pressed) {
        act_through_screens(app, action);
    }
    app_settle(app);
}
