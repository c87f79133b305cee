/* The --autoplay command. */
#ifndef TETRIS_CLI_AUTOPLAY_H
#define TETRIS_CLI_AUTOPLAY_H

#include "cli/arguments.h"

enum exit_status tetris_autoplay(const struct invocation *invocation, struct error *error);

#endif
