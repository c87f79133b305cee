/* Finesse: the fewest key presses that bring a new piece over its place. */
#ifndef TETRIS_RULES_FINESSE_H
#define TETRIS_RULES_FINESSE_H

#include <stdbool.h>

#include "tetris/rules/piece.h"
#include "tetris/rules/rotation.h"
#include "tetris/rules/well.h"

/* Each is one press. Drops are free, and a half turn counts as two turns. */
enum finesse_key {
    FINESSE_LEFT,
    FINESSE_RIGHT,
    FINESSE_LEFT_WALL, /* held until the piece reaches the wall */
    FINESSE_RIGHT_WALL,
    FINESSE_CLOCKWISE,
    FINESSE_COUNTERCLOCKWISE,
    FINESSE_KEY_COUNT,
};

enum {
    FINESSE_LONGEST = 4 /* no place takes more presses */
};

struct finesse_keys {
    enum finesse_key at[FINESSE_LONGEST];
    int count;
};

/* A shortest way, in an empty well, to the columns and shape of `target`, which is inside it. */
struct finesse_keys finesse_shortest(enum rotation rotation, struct piece target);
/* Whether `piece` could have dropped straight from the rim. A tuck or a spin is not assessed. */
bool finesse_applies(const struct well *well, struct piece piece);

#endif
