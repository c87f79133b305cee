/* Practises from a pasted fumen, with a guide if it has pages. */
#ifndef TETRIS_SCREENS_PASTE_H
#define TETRIS_SCREENS_PASTE_H

#include "tetris/front.h"

void tetris_paste_open(struct tetris_front *front, struct session *session);

#endif
