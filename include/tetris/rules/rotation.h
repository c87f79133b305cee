/* Turning a piece, and nudging it sideways when the turn is blocked. */
#ifndef TETRIS_RULES_ROTATION_H
#define TETRIS_RULES_ROTATION_H

#include <stdbool.h>

#include "tetris/rules/piece.h"
#include "tetris/rules/well.h"

/* In clockwise quarter turns. */
enum turn {
    TURN_CLOCKWISE = 1,
    TURN_COUNTERCLOCKWISE = 3,
};

/* Returns false, and leaves `piece` alone, if it has no other position or no room for it. */
bool rotation_turn(const struct well *well, struct piece *piece, enum turn turn);

#endif
