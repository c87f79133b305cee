/* The flags that both games have, and the commands that run in place of a game. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/arguments.h"

extern const struct flag shared_flags[];

/* Runs the command that `arguments` holds. It completes `setup` as for a new game. */
enum status commands_run(const struct game *game, const struct arguments *arguments,
                         const struct config *config, struct header *setup, struct error *error);

#endif
