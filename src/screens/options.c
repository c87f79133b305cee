#include "screens/options.h"

#include "base/language.h"
#include "base/memory.h"
#include "screens/key_editor.h"
#include "session/settings.h"

enum {
    BUTTON_KEYS
};

static const int shared_fields[] = {SETTING_THEME,         SETTING_TINTED,  SETTING_TILE_SIZE,
                                    SETTING_PICTURES,      SETTING_EFFECTS, SETTING_SOUND,
                                    SETTING_LANGUAGE,      SETTING_ASCII,   SETTING_LOW_BANDWIDTH,
                                    SETTING_PAUSE_ON_STALL};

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

static void add_field(const struct config *config, struct dialog *dialog, int setting)
{
    if (setting == SETTING_THEME) {
        add_theme_field(config, dialog);
    } else {
        dialog_add_field(dialog, spec_setting(config->spec, setting), setting,
                         config_number(config, setting));
    }
}

void options_add_range(const struct config *config, struct dialog *dialog, int first, int end)
{
    for (int setting = first; setting < end; setting++) {
        if (spec_setting(config->spec, setting)->label != NULL) {
            add_field(config, dialog, setting);
        }
    }
}

void options_add_shared(const struct config *config, struct dialog *dialog)
{
    for (size_t i = 0; i < COUNT_OF(shared_fields); i++) {
        add_field(config, dialog, shared_fields[i]);
    }
}

void options_build(const struct session *session, struct screen *screen)
{
    (void)session;
    dialog_set_title(&screen->dialog, _("Options"));
    dialog_add_button(&screen->dialog, N_("Close"), BUTTON_CLOSE);
    dialog_add_button(&screen->dialog, N_("Keys"), BUTTON_KEYS);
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
    if (response.kind == RESPONSE_BUTTON) {
        key_editor_open(session);
    } else if (response.kind == RESPONSE_FIELD) {
        change(session, &screen->dialog, response.id);
    }
}
