/* The flags that both games have, and the commands that run in place of a game. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/arguments.h"

extern const struct flag shared_flags[];

/* Runs the command that `arguments` holds. It completes `setup` as for a new game. */
enum exit_status commands_run(const struct game *game, const struct arguments *arguments,
                              const struct config *config, struct header *setup,
                              struct error *error);

/*
 * Writes `replay` to the file that --export names, and says on stderr if its extension is unknown.
 * For another program, a game of ours that names no player gets the configured name.
 */
bool commands_export(const struct invocation *invocation, struct seat *replay, struct error *error);

#endif
