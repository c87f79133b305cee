/* Puts a piece in a chosen place with ordinary moves. */
#ifndef SUPPORT_TETRIS_PLACE_H
#define SUPPORT_TETRIS_PLACE_H

#include "core/seat.h"
#include "tetris/rules/piece.h"

/* Holds first if it is not the falling one, and spins if it can. With no way, the test fails. */
void tetris_place(struct seat *seat, struct piece target);

#endif
