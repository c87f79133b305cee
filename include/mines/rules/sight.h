/* What the player can see of a field. Nothing here tells where an unopened mine lies. */
#ifndef MINES_RULES_SIGHT_H
#define MINES_RULES_SIGHT_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"
#include "mines/rules/grid.h"

/* An open cell is its number, from 0 to 8. The values go into digests: never change them. */
enum tile {
    TILE_EMPTY = 0,
    TILE_COVERED = NEIGHBOUR_LIMIT + 1,
    TILE_FLAG,
    TILE_QUESTION,
    TILE_EXPLODED,
    TILE_MINE, /* this and the next come only from minefield_shown, after a loss */
    TILE_WRONG_FLAG,
};

struct sight {
    struct size size;
    int mines;
    uint8_t *tiles; /* an enum tile for each cell */
};

static inline bool tile_is_number(enum tile tile)
{
    return tile < TILE_COVERED;
}

/* Covered, with no flag to protect it. */
static inline bool tile_can_open(enum tile tile)
{
    return tile == TILE_COVERED || tile == TILE_QUESTION;
}

static inline enum tile sight_tile(const struct sight *sight, struct point at)
{
    return (enum tile)sight->tiles[grid_cell(sight->size, at)];
}

/* Whether any neighbour of `at` is open. */
bool sight_touches_number(const struct sight *sight, struct point at);

#endif
