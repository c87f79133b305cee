#include "app/actions.h"

#include "app/screen_stack.h"
#include "base/language.h"
#include "base/number.h"
#include "screens/confirm_leave.h"
#include "screens/dispatch.h"
#include "screens/menu_bar.h"
#include "screens/menus.h"
#include "session/settings.h"

void app_pause(struct app *app)
{
    struct session *session = &app->session;
    const enum stage stage = session_stage(session);
    const enum pausing pausing = session_pausing(session);
    const bool allowed = pausing == PAUSES_UNTIL_OVER
                             ? stage != STAGE_OVER
                             : pausing == PAUSES_UNDER_WAY && stage_is_under_way(stage);
    if (allowed && !session->pause_wanted) {
        pause_menu_reset(&app->pause_menu, session);
        session->pause_wanted = true;
        session->clock.paused = true;
    }
}

void app_interrupt(struct app *app)
{
    screen_stack_interrupt(&app->session);
    if (stage_is_under_way(session_stage(&app->session))) {
        app_pause(app);
    }
}

void app_release_key(struct app *app, uint32_t physical)
{
    struct session *session = &app->session;
    const int action = held_keys_release(&session->held, physical);
    if (action != NO_ACTION) {
        session->game->act(app->front, session, action, STROKE_RELEASE);
    }
}

void app_release_keys(struct app *app)
{
    while (app->session.held.count > 0) {
        app_release_key(app, app->session.held.keys[0].physical);
    }
}

/* A step past the largest size that fits goes back to following the window. */
static void step_tile_size(struct app *app, int step)
{
    struct session *session = &app->session;
    const struct scene scene = session_shown_scene(session);
    const struct game *game = session->game;
    const int now = game->tile_size(&scene, config_number(scene.config, SETTING_TILE_SIZE));
    int wanted = clamp_int(now + step, 1, TILE_SIZE_LIMIT);
    if (step > 0 && game->tile_size(&scene, wanted) == now) {
        wanted = TILE_SIZE_AUTO;
    }
    settings_set_number(session, SETTING_TILE_SIZE, wanted);
    session_notify(session, _("Tile size: %s"),
                   _(spec_setting(game->spec, SETTING_TILE_SIZE)->choices[wanted].label));
}

static void do_shared_action(struct app *app, int action)
{
    struct session *session = &app->session;
    switch (action) {
    case ACTION_NEW:
        session_post_new_game(session, ORIGIN_NEW);
        break;
    case ACTION_PAUSE:
        if (session->pause_wanted) {
            session->pause_wanted = false;
        } else {
            app_pause(app);
        }
        break;
    case ACTION_QUIT:
        session_post(session, (struct request){.kind = REQUEST_QUIT});
        break;
    case ACTION_MENU:
        menu_bar_open(session, app->front, 0);
        break;
    case ACTION_LARGER:
    case ACTION_SMALLER:
        step_tile_size(app, action == ACTION_LARGER ? 1 : -1);
        break;
    default:
        dispatch_action(session, action);
    }
}

/* True if the player has been told what the action would cost, and must press its key again. */
static bool warn_of_help(struct app *app, int action, enum stroke stroke)
{
    struct session *session = &app->session;
    const struct summary summary = seat_summary(&session->seat);
    if (summary.phase != PHASE_RUNNING || summary.time < FALSE_START_TIME ||
        !seat_is_ranked(&session->seat) || !session->game->is_help(session, action)) {
        return false;
    }
    const bool warned = app->warned_action == action && stroke == STROKE_PRESS;
    app->warned_action = warned ? NO_ACTION : action;
    if (!warned) {
        session_notify(session, "%s",
                       _("That makes the game unranked and ends your streak: press it again"));
    }
    return !warned;
}

void app_act(struct app *app, int action, enum stroke stroke)
{
    struct session *session = &app->session;
    const struct game *game = session->game;
    const bool ignores_pause =
        spec_action(game->spec, action)->opens_dialog || action == game->retry_action;
    const char *refusal = session_refusal(session, action);
    if (refusal != NULL) {
        if (*refusal != '\0') {
            session_notify(session, "%s", refusal);
        }
    } else if (action < ACTION_GAME) {
        if (stroke == STROKE_PRESS) {
            do_shared_action(app, action);
        }
    } else if (action == game->undo_action && saves_can_undo(&app->saves, session)) {
        session_post(session, (struct request){.kind = REQUEST_BRING_BACK});
    } else if (ignores_pause ? stroke == STROKE_PRESS : !session->pause_wanted) {
        if (!warn_of_help(app, action, stroke) &&
            !confirm_leave(session, &(struct request){REQUEST_ACTION, .action = action})) {
            game->act(app->front, session, action, stroke);
        }
    } else if (action == game->resume_action && stroke == STROKE_PRESS) {
        session->pause_wanted = false;
    }
}
