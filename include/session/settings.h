/* Changing a setting while the program runs. Each change shows at once and is remembered. */
#ifndef SESSION_SETTINGS_H
#define SESSION_SETTINGS_H

#include "app/app.h"

void settings_set_number(struct app *app, int setting, int value);
void settings_set_text(struct app *app, int setting, const char *text);
/* Call it after changing anything else in app->config: keys, a preset's values, the preset. */
void settings_changed(struct app *app);

/*
 * Call it once, when the first game is up. It notes that game's preset for the next save. What the
 * command line put in app->config stays for this run only.
 */
void settings_start(struct app *app);
/* Writes what has changed, and tells the player of any trouble in that or in loading. */
void settings_save(struct app *app);

#endif
