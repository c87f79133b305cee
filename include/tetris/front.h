/* What ctetris keeps in app->front: the state of the screen, which is no part of the game. */
#ifndef TETRIS_FRONT_H
#define TETRIS_FRONT_H

#include "base/millis.h"

struct tetris_front {
    millis flash_ends; /* in real time; NEVER while no rows are lit */
};

#endif
