#include "app/settings.h"

#include "base/memory.h"

void settings_set_number(struct app *app, int setting, int value)
{
    app->config->numbers.of[setting] = value;
    settings_changed(app);
}

void settings_set_text(struct app *app, int setting, const char *text)
{
    string_replace(&app->config->texts[setting], text);
    settings_changed(app);
}

void settings_changed(struct app *app)
{
    app_restyle(app);
}
