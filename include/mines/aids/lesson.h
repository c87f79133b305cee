/* The hint on screen: a move, the numbers that prove it, and the reason in words. */
#ifndef MINES_AIDS_LESSON_H
#define MINES_AIDS_LESSON_H
#include <stdbool.h>

#include "app/app.h"
#include "base/buffer.h"
#include "mines/aids/stamp.h"
#include "mines/solver/hint.h"
#include "mines/solver/proof.h"
#include "mines/tile_view.h"

struct lesson {
    struct stamp stamp; /* it shows for as long as this is the position */
    struct tip tip;
    struct proof proof;
    bool *proves; /* for each cell, whether it is one of the proof's numbers */
};

/* Finds a hint and takes the cursor there. */
void lesson_give(struct app *app);
void lesson_free(struct lesson *lesson);

bool lesson_shows(const struct app *app);
/* These two are for a lesson that shows. */
void lesson_annotate(const struct app *app, struct point cell, struct tile_note *note);
void lesson_write(const struct app *app, struct buffer *move, struct buffer *reason);

#endif
