/* The command --keys. */
#ifndef TETRIS_CLI_KEYS_H
#define TETRIS_CLI_KEYS_H
#include "base/error.h"
#include "cli/arguments.h"

/* Plays the keys on the position of --fumen, and prints the result as a picture or as JSON. */
enum exit_status tetris_keys_run(const struct invocation *invocation, struct error *error);

#endif
