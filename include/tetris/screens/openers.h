/* The list of openers, with a picture of the one that is selected. */
#ifndef TETRIS_SCREENS_OPENERS_H
#define TETRIS_SCREENS_OPENERS_H

#include "tetris/front.h"

void openers_open(struct session *session, struct tetris_front *front);

#endif
