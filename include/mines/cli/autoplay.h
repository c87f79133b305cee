/* The --autoplay command. */
#ifndef MINES_CLI_AUTOPLAY_H
#define MINES_CLI_AUTOPLAY_H

#include "cli/arguments.h"

enum exit_status mines_autoplay(const struct invocation *invocation, struct error *error);

#endif
