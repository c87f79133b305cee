/* The flags that only ctetris has. */
#ifndef TETRIS_CLI_FLAGS_H
#define TETRIS_CLI_FLAGS_H

#include "base/error.h"
#include "cli/arguments.h"
#include "core/header.h"
#include "store/config.h"

extern const struct flag tetris_flags[];

/* The `configure` of struct game. */
enum status tetris_configure(const struct arguments *arguments, const struct config *config,
                             struct header *setup, struct error *error);

#endif
