#include "session/settings.h"

#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "session/languages.h"
#include "store/remembered.h"

void settings_set_number(struct app *app, int setting, int value)
{
    app->config->numbers.of[setting] = value;
    settings_changed(app);
    if (setting == SETTING_LANGUAGE && languages_out_of_reach(app->config, &app->display)) {
        app_notify(app, "%s", _("Chinese needs a UTF-8 locale, or --lang zh"));
    }
}

void settings_set_text(struct app *app, int setting, const char *text)
{
    string_replace(&app->config->texts[setting], text);
    settings_changed(app);
}

void settings_save(struct app *app)
{
    struct provenance *provenance = &app->config->provenance;
    struct error error;
    if (!remembered_save(app->config, &error) && !provenance->unwritable) {
        provenance->unwritable = true;
        error_set(&provenance->notice, _("Settings are not saved: %s"), error.message);
    }
    if (provenance->notice.message[0] != '\0') {
        app_notify(app, "%s", provenance->notice.message);
        provenance->notice = (struct error){""};
    }
}

void settings_changed(struct app *app)
{
    languages_apply(app->config, &app->display);
    app_restyle(app);
    settings_save(app);
}

/* The preset that `setup` plays, or NULL for a one-off game that only borrows the name "custom". */
static const struct preset *preset_played(const struct config *config, const struct header *setup)
{
    const char *name = header_get(setup, HEADER_PRESET);
    const struct preset *preset = name != NULL ? config_preset(config, name) : NULL;
    if (preset == NULL || strcmp(preset->name, PRESET_CUSTOM) != 0) {
        return preset;
    }
    struct values values = {{0}};
    struct error ignored;
    const bool same = header_get_values(setup, config->spec->preset, &values, &ignored) &&
                      memcmp(&values, &preset->values, sizeof values) == 0;
    return same ? preset : NULL;
}

void settings_start(struct app *app)
{
    struct config *config = app->config;
    remembered_mark(config);
    const struct preset *preset = preset_played(config, &app->setup);
    if (preset != NULL && !header_is_given(&app->setup)) {
        memcpy(config->preset, preset->name, sizeof config->preset);
    }
}
