/* cmines --hint: the simplest next step in a position, and the reason for it. */
#ifndef MINES_CLI_HINT_H
#define MINES_CLI_HINT_H

#include "cli/arguments.h"

enum exit_status mines_hint_run(const struct invocation *invocation, struct error *error);

#endif
