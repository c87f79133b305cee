/* The command --generate, which prints boards as game IDs. */
#ifndef MINES_CLI_GENERATE_H
#define MINES_CLI_GENERATE_H
#include "base/error.h"
#include "cli/arguments.h"

enum status mines_generate(const struct invocation *invocation, struct error *error);

#endif
