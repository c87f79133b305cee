#include "app/input.h"

#include "app/actions.h"
#include "app/bars.h"
#include "app/screen_stack.h"
#include "screens/menu_bar.h"
#include "screens/pause.h"

/* Keeps track of which keys are down, whoever the event is for. */
static void track_keyboard(struct app *app, const struct event *event)
{
    struct session *session = &app->session;
    if (event->kind == EVENT_KEYBOARD_REPLY) {
        session->key_releases = (event->flags & KEYBOARD_REPORTS_STROKES) != 0;
        app_release_keys(app);
        screens_outdate(&session->screens);
    } else if (event->kind == EVENT_FOCUS_OUT) {
        app_release_keys(app);
        app_interrupt(app);
    } else if (event->kind == EVENT_KEY && event->key.stroke != STROKE_REPEAT) {
        /* A press of a key that is down means that its release was lost. */
        session->key_releases = session->key_releases || event->key.stroke == STROKE_RELEASE;
        app_release_key(app, event->key.physical);
    }
}

static void act_on_key(struct app *app, const struct key_event *event, int action)
{
    struct session *session = &app->session;
    if (event->stroke == STROKE_PRESS && action >= ACTION_GAME && session->key_releases &&
        !session->pause_wanted) {
        held_keys_press(&session->held, event, action);
    }
    if (event->stroke != STROKE_RELEASE) {
        app_act(app, action, event->stroke);
    }
}

/* Two keys work through a dialog that has no use for them. */
static void act_through_screens(struct app *app, int action)
{
    struct session *session = &app->session;
    if (action == ACTION_QUIT) {
        app_act(app, action, STROKE_PRESS);
    } else if (action == session->game->retry_action && stage_is_over(session_stage(session)) &&
               !session->cramped) {
        screens_close_all(&session->screens);
        app_act(app, action, STROKE_PRESS);
    }
}

static int action_of(const struct app *app, const struct event *event)
{
    const struct session *session = &app->session;
    if (event->kind == EVENT_KEY) {
        return held_keys_lookup(&session->held, &session->config->keymap, &event->key);
    }
    const bool clicked = event->kind == EVENT_MOUSE && mouse_is_click(&event->mouse);
    return clicked ? bars_action_at(app, event->mouse.at) : NO_ACTION;
}

static void handle_play(struct app *app, const struct event *event, int action)
{
    struct session *session = &app->session;
    const struct game *game = session->game;
    if (!session->pause_wanted && game->intercept(app->front, session, event, action)) {
        return;
    }
    const int menu = menu_bar_wanted(game->menus, event);
    if (menu != NO_MENU) {
        menu_bar_open(session, app->front, menu);
        return;
    }
    if (pause_menu_shows(session) && pause_menu_handle(&app->pause_menu, session, event)) {
        return;
    }
    if (event->kind == EVENT_MOUSE && !session->pause_wanted) {
        game->point(app->front, session, &event->mouse);
    }
    if (action != NO_ACTION && event->kind == EVENT_KEY) {
        act_on_key(app, &event->key, action);
    } else if (action != NO_ACTION) {
        app_act(app, action, STROKE_PRESS);
    }
}

void input_handle(struct app *app, const struct event *event)
{
    struct session *session = &app->session;
    track_keyboard(app, event);
    const bool pressed = event->kind == EVENT_KEY && event->key.stroke == STROKE_PRESS;
    const int action = action_of(app, event);
    const bool clicked = event->kind == EVENT_MOUSE && event->mouse.gesture == GESTURE_PRESS;
    if ((pressed || clicked) && session->now >= session->notice.held_until) {
        session->notice.text[0] = '\0';
    }
    bool used = true;
    if (session->cramped) {
        used = false;
    } else if (screens_top(&session->screens) != NULL) {
        used = screen_stack_handle(session, event);
    } else {
        handle_play(app, event, action);
    }
    if (!used && pressed) {
        act_through_screens(app, action);
    }
    app_settle(app);
}
