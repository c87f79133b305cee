/* The command --keys. */
#ifndef TETRIS_KEYS_COMMAND_H
#define TETRIS_KEYS_COMMAND_H
#include "app/arguments.h"
#include "base/error.h"

/* Plays the keys on the position of --fumen, and prints the result as a picture or as JSON. */
enum status tetris_keys_run(const struct invocation *invocation, struct error *error);

#endif
