/* The command line of cmines. */
#ifndef MINES_CLI_FLAGS_H
#define MINES_CLI_FLAGS_H

#include "base/error.h"
#include "cli/arguments.h"
#include "core/header.h"
#include "store/config.h"

extern const struct flag mines_flags[];

/* Applies --size, --mines or --board to `setup`, which holds a level. */
enum status mines_configure(const struct arguments *arguments, const struct config *config,
                            struct header *setup, struct error *error);

#endif
