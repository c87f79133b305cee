/* Edits the field, the queue and the hold of the current game, and then practises from there. */
#ifndef TETRIS_SCREENS_EDITOR_H
#define TETRIS_SCREENS_EDITOR_H

#include "tetris/training/guide.h"

/* A `guide` that is on ends when the new position is played. */
void editor_open(struct session *session, struct guide *guide);

#endif
