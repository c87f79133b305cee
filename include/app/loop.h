/* The event loop: connects the app to the terminal, the clock and signals. */
#ifndef APP_LOOP_H
#define APP_LOOP_H

#include <stdbool.h>

#include "app/app.h"
#include "base/error.h"
#include "core/seat.h"

/* What the program shows first, and on what. */
struct opening {
    struct launch launch; /* but for its entropy */
    struct seat replay;   /* unless it is zeroed, it is taken over and shown */
    bool resume;          /* an interrupted game comes before a new one */
    bool utf8;            /* it becomes false if the terminal shows otherwise */
    int signals;          /* from signals_open */
};

/* Plays until the user quits. `fatal_signal` gets one that the caller should die of, or 0. */
bool loop_run(struct opening *opening, int *fatal_signal, struct error *error);

#endif
