/* What a guide, a drill, the solver or a review has to show beside the well. */
#ifndef TETRIS_TRAINING_NOTE_H
#define TETRIS_TRAINING_NOTE_H

#include "base/buffer.h"
#include "tetris/rules/piece.h"

/* A zeroed struct shows nothing. Free both buffers. */
struct note {
    struct buffer heading;
    struct buffer text;
    struct piece outline; /* where to put a piece, unless its kind is BLOCK_NONE */
    struct piece played;  /* likewise, where one was put */
};

#endif
