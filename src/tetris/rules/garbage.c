#include "tetris/rules/garbage.h"

#include <string.h>

enum {
    HOLE_STREAM = 1 /* not the pieces' stream, so that garbage does not change them */
};

enum {
    WALL_WIDTH = 3,
    WALL_HEIGHT = WELL_DEPTH - PIECE_CELLS,
    RESIDUE = 3
};

struct holes holes_start(uint64_t seed)
{
    struct holes holes = {.random = random_seeded(seed, HOLE_STREAM)};
    holes.last = random_below(&holes.random, WELL_WIDTH);
    return holes;
}

int holes_next(struct holes *holes)
{
    holes->last = (holes->last + 1 + random_below(&holes->random, WELL_WIDTH - 1)) % WELL_WIDTH;
    return holes->last;
}

bool garbage_raise(struct well *well, int hole)
{
    const bool has_room = well->rows[WELL_ROWS - 1] == 0;
    memmove(&well->rows[1], &well->rows[0], sizeof well->rows - sizeof well->rows[0]);
    memmove(&well->blocks[1], &well->blocks[0], sizeof well->blocks - sizeof well->blocks[0]);
    for (int x = 0; x < WELL_WIDTH; x++) {
        well_set(well, (struct point){x, 0}, x == hole ? BLOCK_NONE : BLOCK_GARBAGE);
    }
    return has_room;
}

row_set garbage_rows(const struct well *well)
{
    row_set rows = 0;
    for (int y = 0; y < WELL_ROWS; y++) {
        if (well->rows[y] != 0 && memchr(well->blocks[y], BLOCK_GARBAGE, WELL_WIDTH) != NULL) {
            rows |= (row_set)1 << y;
        }
    }
    return rows;
}

void garbage_build_walls(struct well *well)
{
    for (int y = 0; y < WALL_HEIGHT; y++) {
        for (int x = 0; x < WALL_WIDTH; x++) {
            well_set(well, (struct point){x, y}, BLOCK_GARBAGE);
            well_set(well, (struct point){WELL_WIDTH - 1 - x, y}, BLOCK_GARBAGE);
        }
    }
}

void garbage_start_four_wide(struct well *well, int shape)
{
    /* Each can be cleared with most pieces. */
    static const struct point shapes[][RESIDUE] = {{{0, 0}, {1, 0}, {2, 0}},
                                                   {{0, 0}, {1, 0}, {0, 1}}};
    const bool mirrored = shape % 2 == 1;
    garbage_build_walls(well);
    for (int i = 0; i < RESIDUE; i++) {
        const struct point cell = shapes[shape / 2 % 2][i];
        well_set(well,
                 (struct point){
                     mirrored ? WELL_WIDTH - 1 - WALL_WIDTH - cell.x : WALL_WIDTH + cell.x, cell.y},
                 BLOCK_GARBAGE);
    }
}
