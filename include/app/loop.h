/* The event loop: connects the app to the terminal, the clock and signals. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include <stdbool.h>

#include "app/game.h"
#include "base/error.h"
#include "core/header.h"
#include "core/seat.h"
#include "store/config.h"

/*
 * Plays until the user quits, first taking over and showing `replay` unless that is zeroed. A
 * signal that ends the program is raised again after the clean-up.
 */
bool loop_run(const struct game *game, struct config *config, const struct header *setup,
              struct seat *replay, bool utf8, struct error *error);

#endif
