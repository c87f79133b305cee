/* Takes pieces back, and puts them down again. */
#ifndef TETRIS_TRAINING_UNDO_H
#define TETRIS_TRAINING_UNDO_H

#include <stdbool.h>

#include "core/seat.h"

/* A zeroed struct has nothing to redo. */
struct undo {
    struct seat future; /* the game as it was before the first of a run of undos */
    int pieces;         /* that had locked after the last undo or redo */
};

/* Goes back to when the piece appeared that follows so many. Gravity stays as it is now. */
void undo_to(struct seat *seat, int pieces);

void undo_piece(struct undo *undo, struct seat *seat);
bool undo_can_redo(const struct undo *undo, const struct seat *seat);
void undo_redo(struct undo *undo, struct seat *seat);

/* Call it after every move: a new piece on the stack ends what could be redone. */
void undo_notice(struct undo *undo, const struct seat *seat);
void undo_forget(struct undo *undo);

#endif
