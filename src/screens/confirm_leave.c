/* The screen's subject is the preset to go to. */
#include "screens/confirm_leave.h"

#include "base/language.h"

enum {
    SAME_PRESET = -1,
    BUTTON_LEAVE
};

static bool is_costly(const struct app *app)
{
    return app->match.unpausable && match_is_under_way(&app->match);
}

bool departure_is_free(const struct app *app, struct error *error)
{
    return !is_costly(app) || error_set(error, _("Finish or leave the match first."));
}

static void depart(struct app *app, int preset)
{
    if (preset == SAME_PRESET) {
        app_restart(app);
    } else {
        app_choose_preset(app, &app->config->presets[preset]);
    }
}

/* Stay comes first, so that the next hard drop undoes a slip of the finger. */
static void build(struct app *app, struct screen *screen)
{
    (void)app;
    struct dialog *dialog = &screen->dialog;
    dialog_set_title(dialog, _("Leave the match?"));
    page_add(&dialog->page, LINE_TEXT, "%s", _("That ends it for the other player too."));
    dialog_add_button(dialog, N_("Stay"), BUTTON_CLOSE);
    dialog_add_button(dialog, N_("Leave"), BUTTON_LEAVE);
}

static void respond(struct app *app, struct screen *screen, struct response response)
{
    (void)response;
    screen_close(screen);
    depart(app, screen->subject);
}

void departure_choose_preset(struct app *app, int preset)
{
    static const struct screen_type question = {.build = build, .respond = respond};
    if (is_costly(app)) {
        screen_open(app, &question)->subject = preset;
    } else {
        depart(app, preset);
    }
}

void departure_restart(struct app *app)
{
    departure_choose_preset(app, SAME_PRESET);
}
