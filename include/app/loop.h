/* The event loop: connects the app to the terminal, the clock and signals. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include <stdbool.h>

#include "base/error.h"
#include "core/header.h"
#include "core/seat.h"
#include "session/game.h"
#include "store/config.h"

/* What the program shows first. */
struct opening {
    const struct arguments *arguments;
    const struct header *setup; /* what new games start from */
    struct seat replay;         /* unless it is zeroed, it is taken over and shown */
    bool resume;                /* an interrupted game comes before a new one */
};

/* Plays until the user quits. A signal that ends the program is raised again after the clean-up. */
bool loop_run(const struct game *game, struct config *config, struct opening *opening, bool utf8,
              struct error *error);

#endif
