#include "app/input.h"

#include "app/actions.h"
#include "app/bars.h"
#include "app/screen_stack.h"
#include "base/language.h"
#include "screens/menu_bar.h"
#include "screens/menus.h"
#include "ui/key_place.h"

static bool is_game_key(const struct session *session, uint32_t code)
{
    return keymap_owner(&session->config->live_keys, (struct key){code, 0}) >= ACTION_GAME;
}

static bool holds_either(const struct session *session, uint32_t left, uint32_t right)
{
    return held_keys_include_code(&session->held, left) ||
           held_keys_include_code(&session->held, right);
}

struct event input_as_meant(const struct app *app, struct event event)
{
    const struct session *session = &app->session;
    struct key *key = &event.key.key;
    if (event.kind == EVENT_KEY && event.key.text >= ASCII_LIMIT &&
        keymap_owner(&session->config->live_keys, (struct key){event.key.text, 0}) != NO_ACTION) {
        key->code = event.key.text;
    }
    if (event.kind != EVENT_KEY || !session->key_releases) {
        return event;
    }
    /* It may have gone down unseen, in a pause or in another window. */
    const bool playing =
        stage_is_under_way(session_stage(session)) && !session_input_is_blocked(session);
    const bool ctrl_plays =
        is_game_key(session, CODE_LEFT_CTRL) || is_game_key(session, CODE_RIGHT_CTRL);
    if ((playing && ctrl_plays) || holds_either(session, CODE_LEFT_CTRL, CODE_RIGHT_CTRL)) {
        key->modifiers &= ~(unsigned)MODIFIER_CTRL;
    }
    if (holds_either(session, CODE_LEFT_SHIFT, CODE_RIGHT_SHIFT)) {
        key->modifiers &= ~(unsigned)MODIFIER_SHIFT;
        /* The comma stays a comma, but the slash that nothing uses is still "?". */
        if (event.key.physical < ASCII_LIMIT && is_game_key(session, event.key.physical)) {
            key->code = event.key.physical;
        }
    }
    return event;
}

/* Keeps track of which keys are down, whoever the event is for. */
static void track_keyboard(struct app *app, const struct event *event)
{
    struct session *session = &app->session;
    if (event->kind == EVENT_KEYBOARD_REPLY) {
        session->key_releases = (event->flags & KEYBOARD_REPORTS_STROKES) != 0;
        app_release_keys(app);
        session_restyle(session);
    } else if (event->kind == EVENT_FOCUS_OUT) {
        app_release_keys(app);
        app_interrupt(app);
    } else if (event->kind == EVENT_KEY && event->key.stroke != STROKE_REPEAT) {
        /* A press of a key that is down means that its release was lost. */
        app_release_key(app, event->key.physical);
        if (event->key.stroke == STROKE_RELEASE && !session->key_releases) {
            session->key_releases = true;
            session_restyle(session);
        }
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
               !session->too_small && !session->activity.type->shows_result) {
        screens_close_all(&session->screens);
        app_act(app, action, STROKE_PRESS);
    }
}

static int action_of(const struct app *app, const struct event *event)
{
    const struct session *session = &app->session;
    if (event->kind == EVENT_KEY) {
        return keymap_lookup(&session->config->live_keys, event->key.key);
    }
    const bool clicked = event->kind == EVENT_MOUSE && mouse_is_click(&event->mouse);
    return clicked ? bars_action_at(app, event->mouse.at) : NO_ACTION;
}

static void handle_play(struct app *app, const struct event *event, int action)
{
    struct session *session = &app->session;
    const struct game *game = session->game;
    const struct activity activity = session->activity;
    const bool plays = !session->pause_wanted;
    if (plays &&
        ((activity.type->intercept != NULL &&
          activity.type->intercept(activity.state, session, event, action)) ||
         (game->intercept != NULL && game->intercept(app->front, session, event, action)))) {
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
    if (event->kind == EVENT_MOUSE && plays) {
        game->point(app->front, session, &event->mouse);
    }
    if (action != NO_ACTION && event->kind == EVENT_KEY) {
        act_on_key(app, &event->key, action);
    } else if (action != NO_ACTION) {
        app_act(app, action, STROKE_PRESS);
    }
}

/* Whether the event has opened something over a screen that allows that. */
static bool open_over_screen(struct app *app, const struct event *event, int action)
{
    struct session *session = &app->session;
    const int menu = menu_bar_wanted(session->game->menus, event);
    const bool opens =
        action == ACTION_MENU || (action != NO_ACTION && action < ACTION_GAME &&
                                  spec_action(session->game->spec, action)->opens_dialog);
    if (!screens_top(&session->screens)->type->is_home || (menu == NO_MENU && !opens)) {
        return false;
    }
    if (menu != NO_MENU) {
        menu_bar_open(session, app->front, menu);
    } else {
        app_act(app, action, event->key.stroke);
    }
    return true;
}

/* Space retries at every other result, so the records that follow a name must not take it. */
static bool retry_through_screen(struct app *app, const struct event *event, int action)
{
    struct session *session = &app->session;
    if (!screens_top(&session->screens)->follows_game || !event_is_keystroke(event) ||
        event->key.key.code != CODE_SPACE || action != session->game->resume_action) {
        return false;
    }
    screens_close_all(&session->screens);
    app_act(app, action, event->key.stroke);
    return true;
}

/* For a key that no text field took. */
static void explain_dead_key(struct session *session, const struct event *event, int action)
{
    if (event_is_keystroke(event) && action == NO_ACTION &&
        key_place_is_unknown(event->key.key.code)) {
        session_notify(session, "%s",
                       _("Keys need a Latin layout: switch layout, or turn the input method off"));
    }
}

/* Only the game follows the pointer, and nothing has to be settled after it. */
static void hover(struct app *app, const struct mouse_event *mouse)
{
    struct session *session = &app->session;
    if (session->game->follows_pointer && !session->too_small &&
        !session_input_is_blocked(session)) {
        session->game->point(app->front, session, mouse);
    }
}

void input_handle(struct app *app, const struct event *event)
{
    struct session *session = &app->session;
    if (event->kind == EVENT_MOUSE && event->mouse.gesture == GESTURE_HOVER) {
        hover(app, &event->mouse);
        return;
    }
    track_keyboard(app, event);
    const bool pressed = event->kind == EVENT_KEY && event->key.stroke == STROKE_PRESS;
    const int action = action_of(app, event);
    const bool clicked = event->kind == EVENT_MOUSE && event->mouse.gesture == GESTURE_PRESS;
    if (pressed || clicked || event->kind == EVENT_TEXT) {
        app->visitor.active_at = session->now;
    }
    if ((pressed || clicked) && session->now >= session->notice.held_until) {
        session->notice.text[0] = '\0';
    }
    const bool chose = pressed || (event->kind == EVENT_MOUSE && mouse_is_click(&event->mouse));
    if (chose && action != app->warned_action) {
        app->warned_action = NO_ACTION;
    }
    bool used = true;
    if (session->too_small) {
        used = false;
    } else if (screens_top(&session->screens) != NULL) {
        used = open_over_screen(app, event, action) || retry_through_screen(app, event, action) ||
               screen_stack_handle(session, event);
    } else {
        explain_dead_key(session, event, action);
        handle_play(app, event, action);
    }
    if (!used && pressed) {
        explain_dead_key(session, event, action);
        act_through_screens(app, action);
    }
    app_settle(app);
}
