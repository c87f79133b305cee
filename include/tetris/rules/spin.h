/* Recognising T-spins by the corners around the piece. */
#ifndef TETRIS_RULES_SPIN_H
#define TETRIS_RULES_SPIN_H

#include "tetris/rules/piece.h"
#include "tetris/rules/rotation.h"
#include "tetris/rules/well.h"

enum spin {
    SPIN_NONE,
    SPIN_MINI,
    SPIN_FULL,
    SPIN_COUNT,
};

/* Clockwise around the box, so that corners n and n + 1 flank the point of a T of facing n. */
extern const struct point spin_corners[FACING_COUNT];

/* What `piece` would earn by locking where it is, if `kick` was its last movement. */
enum spin spin_detect(const struct well *well, struct piece piece, struct kick kick);

#endif
