/* Changing a setting while the program runs. Each change shows at once and is remembered. */
#ifndef SESSION_SETTINGS_H
#define SESSION_SETTINGS_H

#include "session/session.h"
#include "sys/safe_file.h"

void settings_set_number(struct session *session, int setting, int value);
void settings_set_text(struct session *session, int setting, const char *text);
/* Call it after changing anything else in the config: keys, a preset's values, the preset. */
void settings_changed(struct session *session);

/* Switches to the language of the setting, or to English where the display cannot show that. */
void settings_apply_language(const struct config *config, const struct display *display);

/* For the app. */

/*
 * Call it once, when the first game is up. It notes that game's preset for the next save. What the
 * command line put in the config stays for this run only.
 */
void settings_start(struct session *session);
/* Writes what has changed, and tells the player of any failure in that or in loading. */
enum attempt settings_save(struct session *session, struct error *error);

#endif
