/* The activity that sets one opener or puzzle after another, each as a game of its own. */
#ifndef TETRIS_TRAINING_DRILL_H
#define TETRIS_TRAINING_DRILL_H

#include "tetris/front.h"
#include "tetris/training/openers.h"

void drill_start_opener(struct tetris_front *front, struct session *session,
                        const struct opener *opener);
/* Those of the current game's mode. */
void drill_start_puzzles(struct tetris_front *front, struct session *session);

#endif
