/* The solver's help in play, as one part of the game. Using any of it makes a game unranked. */
#ifndef MINES_AIDS_AIDS_H
#define MINES_AIDS_AIDS_H
#include "app/app.h"
#include "mines/aids/commentary.h"
#include "mines/aids/inquest.h"
#include "mines/aids/lesson.h"
#include "mines/aids/overlay.h"
#include "mines/aids/watch.h"
#include "mines/tile_view.h"

/* A zeroed struct has every aid off. */
struct aids {
    struct lesson lesson;
    struct overlay overlay;
    struct inquest inquest;
    struct watch watch;
    struct commentary commentary; /* in a replay */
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
