#include "app/stall.h"

#include "base/language.h"

void stall_watch(struct app *app, struct terminal *terminal)
{
    const bool at_risk = match_is_live(&app->match) && !app->match.unpausable;
    if (terminal_watch_link(terminal, at_risk, app->now)) {
        app_interrupt(app);
        app_notify(app, "%s",
                   terminal->link.remote ? _("Paused because the connection stalled")
                                         : _("Paused because the terminal stopped responding"));
        app_settle(app);
    }
}

/* Quitting saves the game, so it is safe however little the player sees. */
static bool is_quit(const struct app *app, const struct event *event)
{
    return event->kind == EVENT_KEY &&
           held_keys_lookup(&app->held, &app->config->keymap, &event->key) == ACTION_QUIT;
}

bool stall_drops(const struct app *app, struct terminal *terminal, const struct event *event)
{
    const bool from_player =
        event->kind == EVENT_KEY || event->kind == EVENT_MOUSE || event->kind == EVENT_TEXT;
    if (!from_player || !link_is_blind(&terminal->link, app->now) || is_quit(app, event)) {
        return false;
    }
    link_retry(&terminal->link, app->now, &terminal->unsent);
    return true;
}
