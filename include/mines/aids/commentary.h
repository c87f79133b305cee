/* What cmines adds to a replay: a cursor that follows the moves, the odds, and the guesses. */
#ifndef MINES_AIDS_COMMENTARY_H
#define MINES_AIDS_COMMENTARY_H
#include <stdbool.h>
#include <stdint.h>

#include "app/viewer.h"
#include "base/buffer.h"
#include "mines/solver/review.h"
#include "mines/tile_view.h"

/* A zeroed struct has nothing to say. */
struct commentary {
    struct review review;
    millis due;     /* the real time of the review's next slice */
    uint8_t *kinds; /* for each cell, the enum verdict_kind of the move that opened it */
};

extern const struct game_viewing mines_viewing;

void commentary_free(struct commentary *commentary);
void commentary_annotate(const struct app *app, struct point cell, struct tile_note *note);
/* Replaces `headline` with words on a guess, if one has just been made and the game goes on. */
void commentary_write(const struct app *app, struct buffer *headline);

#endif
