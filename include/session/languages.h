/* Which language to speak: that of --lang, else of the setting, else of the environment. */
#ifndef SESSION_LANGUAGES_H
#define SESSION_LANGUAGES_H
#include <stdbool.h>

#include "base/error.h"
#include "cli/arguments.h"
#include "store/config.h"
#include "ui/display.h"

/*
 * Sets the locale and the language for the time before the settings are read, and returns what
 * they say of the terminal: its `ascii` and `language`.
 */
struct display languages_start(const struct arguments *arguments);

/* Lets --lang, if it was given, take the place of the setting. */
bool languages_read_flag(const struct arguments *arguments, struct config *config,
                         struct error *error);

/* Switches to the language of the setting, or to English where the display cannot show that. */
void languages_apply(const struct config *config, const struct display *display);

/* Whether the setting asks for a language that the display cannot show. */
bool languages_out_of_reach(const struct config *config, const struct display *display);

#endif
