/* The config as the command line sees it: loading it, printing it and checking it. */
#ifndef CLI_CONFIGURE_H
#define CLI_CONFIGURE_H
#include <stdbool.h>

#include "app/game.h"

/*
 * Lays the files and what the menus changed over the defaults in `config`. Problems go to stderr,
 * unless `quiet`. False if any of them is an error.
 */
bool configure_load(struct config *config, const struct arguments *arguments, bool quiet);

enum status configure_print(const struct invocation *invocation, struct error *error);
/* It runs only once configure_load has found no error, and lists the files that were read. */
enum status configure_check(const struct invocation *invocation, struct error *error);

#endif
