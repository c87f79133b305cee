/* Chooses where a piece should go, by a beam search over the hold and the previews. */
#ifndef TETRIS_BOT_BOT_H
#define TETRIS_BOT_BOT_H

#include <stdbool.h>

#include "tetris/rules/piece.h"
#include "tetris/rules/spin.h"

/* A place for the falling piece, or for the one that a hold would bring. */
struct plan {
    bool hold;
    struct piece piece; /* of kind BLOCK_NONE if there is no move at all */
    enum spin spin;
};

#endif
