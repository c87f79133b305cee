#include "tetris/rules/spin.h"

enum {
    CORNERS_NEEDED = 3,
    FARTHEST_TEST = 5, /* a quarter turn that kicks this far is never a mini */
};

const struct point spin_corners[FACING_COUNT] = {{0, 2}, {2, 2}, {2, 0}, {0, 0}};

/* How many of `count` corners are filled, going clockwise from the first beside the point. */
static int filled_corners(const struct well *well, struct piece piece, int count)
{
    int filled = 0;
    for (int i = 0; i < count; i++) {
        const struct point corner = spin_corners[((int)piece.facing + i) % FACING_COUNT];
        filled += well_is_filled(well, piece_shifted(piece, corner.x, corner.y).box);
    }
    return filled;
}

enum spin spin_detect(const struct well *well, struct piece piece, struct kick kick)
{
    if (piece.kind != BLOCK_T || kick.turn == TURN_NONE ||
        filled_corners(well, piece, FACING_COUNT) < CORNERS_NEEDED) {
        return SPIN_NONE;
    }
    const bool upgraded = kick.turn != TURN_HALF && kick.test == FARTHEST_TEST;
    return upgraded || filled_corners(well, piece, 2) == 2 ? SPIN_FULL : SPIN_MINI;
}
