/* The solver's help in play, as one part of the game. Using any of it makes a game unranked. */
#ifndef MINES_AIDS_AIDS_H
#define MINES_AIDS_AIDS_H
#include "app/app.h"
#include "mines/aids/guess_review.h"
#include "mines/aids/hint.h"
#include "mines/aids/loss_review.h"
#include "mines/aids/odds_overlay.h"
#include "mines/aids/solver_demo.h"
#include "mines/view/tiles.h"

/* A zeroed struct has every aid off. */
struct aids {
    struct hint hint;
    struct odds_overlay overlay;
    struct loss_review loss_review;
    struct watch watch;
    struct guess_review guess_review; /* in a replay */
};

extern const struct menu_entry aids_menu[];

void aids_free(struct aids *aids);
/* Does one of the actions from ACTION_HINT to ACTION_RETRY, or says why it cannot. */
void aids_act(struct app *app, int action);
/* As a game's tick. */
millis aids_tick(struct app *app);
/* False if aids_note has nothing for any cell. */
bool aids_have_notes(const struct app *app);
/* What the aids add to a cell that is drawn at the size `tile`. */
struct tile_note aids_note(const struct app *app, struct point cell, struct size tile);

#endif
