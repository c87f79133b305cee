#include "screens/options.h"

#include "base/language.h"
#include "screens/menus.h"
#include "session/settings.h"

const struct option_line look_options[] = {
    {SETTING_THEME, N_("The colours of everything.")},
    {SETTING_LANGUAGE, N_("The language of the menus and messages.")},
    {SETTING_TILE_SIZE, N_("How large the game is drawn. + and - change it in play.")},
    {SETTING_PICTURES, N_("Draws with real pictures, if the terminal can show them.")},
    {SETTING_EFFECTS, N_("Flashes, trails and celebrations.")},
    {0},
};

static const struct option_line connection_options[] = {
    {SETTING_ASCII, N_("For a terminal or a font that shows lines and symbols wrongly.")},
    {SETTING_LOW_BANDWIDTH, N_("Draws plainly, so that a slow link has little to carry.")},
    {SETTING_PAUSE_ON_STALL, N_("Pauses the game when the connection stops answering.")},
    {0},
};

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

void options_add(const struct config *config, struct screen *screen,
                 const struct option_line *lines)
{
    struct dialog *dialog = &screen->dialog;
    for (; lines->help != NULL; lines++) {
        if (lines->setting == SETTING_THEME) {
            add_theme_field(config, dialog);
        } else {
            dialog_add_field(dialog, spec_setting(config->spec, lines->setting), lines->setting,
                             config_number(config, lines->setting));
        }
        dialog_field(dialog, lines->setting)->help = lines->help;
    }
}

void options_build(const struct session *session, struct screen *screen)
{
    (void)session;
    dialog_set_title(&screen->dialog, _("Options"));
    dialog_add_button(&screen->dialog, N_("Close"), BUTTON_CLOSE);
}

/* A changed field takes effect at once, or says why it cannot. */
static void change(struct session *session, struct dialog *dialog, int setting)
{
    int value = 0;
    if (!dialog_read(dialog, setting, &value)) {
        return;
    }
    if (setting == SETTING_THEME) {
        settings_set_text(session, SETTING_THEME, session->config->themes[value].name);
    } else {
        settings_set_number(session, setting, value);
    }
}

void options_respond(struct session *session, struct screen *screen, struct response response)
{
    if (response.kind == RESPONSE_FIELD) {
        change(session, &screen->dialog, response.id);
    }
}

const struct screen_type options_page = {.build = options_build, .respond = options_respond};

void options_open_connection(struct session *session)
{
    options_add(session->config, session_open_screen(session, &options_page, NULL),
                connection_options);
}

void options_open(struct session *session, void (*page)(struct session *session))
{
    const struct screen_tab *tabs = session->game->menus->option_tabs;
    int tab = 0;
    while (tabs[tab].open != page) {
        tab++;
    }
    session_open_tab(session, tabs, tab);
}
