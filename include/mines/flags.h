/* The command line of cmines. */
#ifndef MINES_FLAGS_H
#define MINES_FLAGS_H

#include "app/arguments.h"
#include "base/error.h"
#include "core/header.h"
#include "store/config.h"

extern const struct flag mines_flags[];

/* Applies --size, --mines or --board to `setup`, which holds a level. */
enum status mines_configure(const struct arguments *arguments, const struct config *config,
                            struct header *setup, struct error *error);

#endif
