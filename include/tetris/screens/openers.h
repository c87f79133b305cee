/* The list of openers, with a picture of the one that is selected. */
#ifndef TETRIS_SCREENS_OPENERS_H
#define TETRIS_SCREENS_OPENERS_H

#include "tetris/training/coach.h"

/* `coach` outlives the dialog. */
void openers_open(struct session *session, struct coach *coach);

#endif
