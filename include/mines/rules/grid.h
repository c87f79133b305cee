/*
 * The cells of a field, numbered row by row from the top left, and what the player can see of them.
 * Nothing here tells where an unopened mine lies.
 */
#ifndef MINES_RULES_GRID_H
#define MINES_RULES_GRID_H

#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"

enum {
    GRID_SIDE_LIMIT = 255,
    GRID_CELL_LIMIT = GRID_SIDE_LIMIT * GRID_SIDE_LIMIT,
    NEIGHBOUR_LIMIT = 8,
};

struct neighbours {
    int cells[NEIGHBOUR_LIMIT];
    int count;
};

static inline int grid_area(struct size size)
{
    return size.width * size.height;
}

static inline bool grid_contains(struct size size, struct point at)
{
    return at.x >= 0 && at.x < size.width && at.y >= 0 && at.y < size.height;
}

static inline int grid_cell(struct size size, struct point at)
{
    return at.y * size.width + at.x;
}

static inline struct point grid_point(struct size size, int cell)
{
    return (struct point){cell % size.width, cell / size.width};
}

/* The square of the distance, which is all that it takes to find the nearest cell. */
static inline int grid_distance(struct point a, struct point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* At a side or a corner. A cell touches itself. */
static inline bool grid_touches(struct point a, struct point b)
{
    return grid_distance(a, b) <= 2;
}

/* The cells that touch `cell` at a side or a corner, in reading order. */
struct neighbours grid_neighbours(struct size size, int cell);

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

/* The caller frees the copy's tiles. */
struct sight sight_copy(const struct sight *sight);

int sight_count(const struct sight *sight, enum tile tile);

/* Whether any neighbour of `at` is open. */
bool sight_touches_number(const struct sight *sight, struct point at);

#endif
