/* The flag --fumen: practice from a given position. */
#ifndef TETRIS_CLI_IMPORT_H
#define TETRIS_CLI_IMPORT_H
#include "app/app.h"
#include "cli/arguments.h"

/* Turns `setup` into practice from the fumen that `source` is, or that the file so named holds. */
enum status tetris_import(const char *source, const struct config *config, struct header *setup,
                          struct error *error);
/* Starts a ready game of that sort at once, so that no list of modes hides the position. */
void tetris_import_follow(struct app *app);

#endif
