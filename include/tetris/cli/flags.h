/* The flags that only ctetris has. */
#ifndef TETRIS_CLI_FLAGS_H
#define TETRIS_CLI_FLAGS_H

#include "cli/arguments.h"

extern const struct game_cli tetris_cli;

#endif
