#include "screens/options.h"

#include "base/language.h"
#include "base/memory.h"
#include "screens/key_editor.h"
#include "session/settings.h"

enum {
    BUTTON_KEYS
};

static const int shared_fields[] = {SETTING_THEME,    SETTING_TINTED, SETTING_SOUND,
                                    SETTING_LANGUAGE, SETTING_ASCII,  SETTING_LOW_BANDWIDTH};

/* The setting is a name, but the form offers the themes that there are. */
static void add_theme_field(const struct config *config, struct dialog *dialog)
{
    const struct parameter *setting = spec_setting(config->spec, SETTING_THEME);
    const struct parameter choice = {.label = setting->label, .type = PARAMETER_CHOICE};
    const struct theme *current = config_theme(config, config_text(config, SETTING_THEME));
    struct field *field = dialog_add_field(dialog, &choice, SETTING_THEME,
                                           current != NULL ? (int)(current - config->themes) : 0);
    for (size_t i = 0; i < config->theme_count; i++) {
        const struct theme *theme = &config->themes[i];
        field_add_option(field, theme->title[0] != '\0' ? theme->title : theme->name);
    }
}

/* For any dialog of settings: adds a field for one, with the setting as its id. */
static void options_add_field(const struct app *app, struct dialog *dialog, int setting)
{
    if (setting == SETTING_THEME) {
        add_theme_field(app->config, dialog);
    } else {
        dialog_add_field(dialog, spec_setting(app->config->spec, setting), setting,
                         config_number(app->config, setting));
    }
}

/* The `respond` of such a dialog: a changed field takes effect at once, or says why it cannot. */
static void options_respond(struct app *app, struct screen *screen, struct response response)
{
    int value = 0;
    if (response.kind != RESPONSE_FIELD || !dialog_read(&screen->dialog, response.id, &value)) {
        return;
    }
    if (response.id == SETTING_THEME) {
        settings_set_text(app, SETTING_THEME, app->config->themes[value].name);
    } else {
        settings_set_number(app, response.id, value);
    }
}

static void build(struct app *app, struct screen *screen)
{
    dialog_set_title(&screen->dialog, _("Options"));
    dialog_add_button(&screen->dialog, N_("Close"), BUTTON_CLOSE);
    dialog_add_button(&screen->dialog, N_("Keys"), BUTTON_KEYS);
    if (app->game->options != NULL) {
        app->game->options->build(app, screen);
    }
}

static bool intercept(struct app *app, struct screen *screen, const struct event *event)
{
    return app->game->options != NULL && app->game->options->intercept(app, screen, event);
}

static millis tick(struct app *app, struct screen *screen)
{
    return app->game->options != NULL ? app->game->options->tick(app, screen) : NEVER;
}

static void respond(struct app *app, struct screen *screen, struct response response)
{
    if (response.kind == RESPONSE_BUTTON) {
        key_editor_open(app);
    } else {
        options_respond(app, screen, response);
    }
}

static const struct screen_type options_screen = {
    .build = build,
    .respond = respond,
    .intercept = intercept,
    .tick = tick,
};

void options_open(struct app *app)
{
    const struct spec *spec = app->config->spec;
    struct dialog *dialog = &screen_open(app, &options_screen)->dialog;
    for (int setting = SETTING_GAME; setting < spec_setting_count(spec); setting++) {
        if (spec_setting(spec, setting)->label != NULL) {
            options_add_field(app, dialog, setting);
        }
    }
    for (size_t i = 0; i < COUNT_OF(shared_fields); i++) {
        options_add_field(app, dialog, shared_fields[i]);
    }
}
