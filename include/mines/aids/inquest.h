/* After a loss: whether it was bad luck or a mistake, and the two ways to try again. */
#ifndef MINES_AIDS_INQUEST_H
#define MINES_AIDS_INQUEST_H
#include <stdbool.h>

#include "app/app.h"
#include "mines/aids/stamp.h"
#include "mines/solver/verdict.h"
#include "mines/tile_view.h"

struct inquest {
    struct chore chore;
    bool *was_safe; /* for each cell, whether it was covered and safe before the fatal move */
    struct verdict verdict;
};

void inquest_free(struct inquest *inquest);
millis inquest_tick(struct app *app);

/* NULL unless the game is lost and has been judged. */
const struct verdict *inquest_verdict(const struct app *app);
/* Marks the cells that were safe, once there is a verdict. */
void inquest_annotate(const struct app *app, struct point cell, struct tile_note *note);

/* Takes back the fatal move of a lost game. The loss stays counted; the game goes on unranked. */
void inquest_undo(struct app *app);
/* Starts an unranked game on the same mines, which must have been dealt. */
void inquest_retry(struct app *app);

#endif
