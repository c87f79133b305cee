/* After a loss: whether it was bad luck or a mistake, and the two ways to try again. */
#ifndef MINES_AIDS_LOSS_REVIEW_H
#define MINES_AIDS_LOSS_REVIEW_H
#include <stdbool.h>

#include "app/app.h"
#include "mines/aids/position_key.h"
#include "mines/solver/verdict.h"
#include "mines/view/tiles.h"

struct loss_review {
    struct chore chore;
    bool *was_safe; /* for each cell, whether it was covered and safe before the fatal move */
    struct verdict verdict;
};

void loss_review_free(struct loss_review *loss_review);
millis loss_review_tick(struct app *app);

/* NULL unless the game is lost and has been judged. */
const struct verdict *loss_review_verdict(const struct app *app);
/* Marks the cells that were safe, once there is a verdict. */
void loss_review_annotate(const struct app *app, struct point cell, struct tile_note *note);

/* Takes back the fatal move of a lost game. The loss stays counted; the game goes on unranked. */
void loss_review_undo(struct app *app);
/* Starts an unranked game on the same mines, which must have been dealt. */
void loss_review_retry(struct app *app);

#endif
