/* Works out which game the command line asks for. */
#ifndef CLI_SETUP_H
#define CLI_SETUP_H

#include "app/game.h"
#include "base/error.h"
#include "cli/arguments.h"
#include "core/header.h"
#include "store/config.h"

/* Fills `setup`, which the caller frees whatever the status, and lays the flags over `config`. */
enum status setup_from_arguments(const struct game *game, const struct arguments *arguments,
                                 struct config *config, struct header *setup, struct error *error);

#endif
