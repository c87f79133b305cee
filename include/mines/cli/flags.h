/* The flags that only cmines has. */
#ifndef MINES_CLI_FLAGS_H
#define MINES_CLI_FLAGS_H

#include "cli/arguments.h"

extern const struct game_cli mines_cli;

#endif
