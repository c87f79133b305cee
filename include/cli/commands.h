/* The command --scores. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H
#include "base/error.h"
#include "cli/arguments.h"

/* Prints every table of the hall of fame, as text or with --json as one object. */
enum status scores_print(const struct invocation *invocation, struct error *error);

#endif
