/* Works out the language, the settings and the game that the command line asks for. */
#ifndef CLI_SETUP_H
#define CLI_SETUP_H

#include <stdbool.h>

#include "base/error.h"
#include "cli/arguments.h"
#include "core/header.h"
#include "session/ticket.h"
#include "store/config.h"
#include "ui/display.h"

/*
 * Sets the locale and the language for the time before the settings are read, and returns what
 * they say of the terminal: its `ascii` and `language`.
 */
struct display setup_locale(const struct arguments *arguments);

/*
 * Lays the files and what the menus changed over the defaults in `config`. Problems go to stderr,
 * unless `quiet`. False if any of them is an error.
 */
bool setup_load_config(struct config *config, const struct arguments *arguments, bool quiet);
/* In place of that: only what the menus changed, and the name on the ticket. */
void setup_for_visitor(struct config *config, const struct ticket *ticket);

/* Lets --lang, if it was given, take the place of the setting. */
bool setup_language(const struct arguments *arguments, const struct display *display,
                    struct config *config, struct error *error);
/* Lays --ascii, --low-bandwidth and --pictures over the config. */
bool setup_look(const struct arguments *arguments, struct config *config, struct error *error);

/* Fills `setup`, which the caller frees whatever the status, and lays the flags over `config`. */
enum exit_status setup_from_arguments(const struct game *game, const struct arguments *arguments,
                                      struct config *config, struct header *setup,
                                      struct error *error);
/* The lines of that setup which hold for every preset, such as the seed. The caller frees them. */
struct header setup_lasting_lines(const struct arguments *arguments, const struct header *setup);

#endif
