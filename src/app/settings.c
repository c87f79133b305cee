#include "app/settings.h"

#include "app/languages.h"
#include "base/language.h"
#include "base/memory.h"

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

void settings_changed(struct app *app)
{
    languages_apply(app->config, &app->display);
    app_restyle(app);
}
