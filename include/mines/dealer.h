/* Lays the mines of the current game when they are first needed, by the rule that is set. */
#ifndef MINES_DEALER_H
#define MINES_DEALER_H
#include "base/geometry.h"
#include "core/header.h"
#include "store/config.h"

struct app;
struct no_guess;

typedef void dealer_sequel(struct app *app, struct point start);

/* A search for a no-guess board, which lasts as long as its dialog. */
struct dealer {
    struct no_guess *search; /* owned, or NULL */
    struct point start;
    dealer_sequel *sequel;
};

/* Writes the rule that the settings ask for into a header that has no layout. */
void dealer_complete(const struct config *config, struct header *header);
/* Lets a game that has not been dealt follow a change of those settings. */
void dealer_follow_settings(struct app *app);

/*
 * Deals around `start`, unless the mines have been dealt, and then calls `sequel`. Long work goes
 * on behind a dialog; if it is cancelled or fails, the game stays as it was and `sequel` is not
 * called.
 */
void dealer_deal(struct app *app, struct point start, dealer_sequel *sequel);

#endif
