/* What cmines adds to a replay: a cursor that follows the moves, the odds, and the guesses. */
#ifndef MINES_AIDS_GUESS_REVIEW_H
#define MINES_AIDS_GUESS_REVIEW_H
#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"
#include "mines/solver/review.h"
#include "mines/view/tiles.h"
#include "screens/viewer/viewer.h"

/* A zeroed struct has nothing to say. */
struct guess_review {
    struct review review;
    millis due;     /* the real time of the review's next slice */
    uint8_t *kinds; /* for each cell, the enum verdict_kind of the move that opened it */
};

extern const struct game_viewing mines_viewing;

void guess_review_free(struct guess_review *guess_review);
void guess_review_annotate(const struct app *app, struct point cell, struct tile_note *note);
/* Replaces `headline` with words on a guess, if one has just been made and the game goes on. */
void guess_review_write(const struct app *app, struct buffer *headline);

#endif
