/* The replay viewer: a screen that covers the current game, which stays as it is. */
#ifndef SCREENS_VIEWER_VIEWER_H
#define SCREENS_VIEWER_VIEWER_H
#include <stdbool.h>
#include <stddef.h>

#include "app/app.h"

/* A move that is worth a tick on the progress bar. */
struct landmark {
    size_t move; /* its index in the log */
    bool mistake;
};

/*
 * What a game adds to the viewer. `shown` is an app of the viewer's own, with a new front, that is
 * only ever drawn. Its seat is on loan and must not be changed.
 */
struct game_viewing {
    const char *secret; /* the header line that two games share if one gives the other away */
    /* `whole` is all of the log, and outlives the front. */
    void (*begin)(struct app *shown, const struct log *whole);
    /* The seat may be anywhere now. Returns the game time at which the view next changes. */
    millis (*follow)(struct app *shown);

    /* These three are all NULL in a game that has no solver. */

    /* Does a short slice of any work in hand. Returns the shown->now for the next, or NEVER. */
    millis (*study)(struct app *shown);
    /* The landmarks found so far, in order. False if there are no more than `index`. */
    bool (*landmark)(const struct app *shown, size_t index, struct landmark *landmark);
    void (*toggle_odds)(struct app *shown);
};

/*
 * Takes over `replay` and plays it from the start. It refuses, with a notice, one that would give
 * away a ranked game that is in hand or waits to be resumed.
 */
void viewer_open(struct app *app, struct seat *replay);

#endif
