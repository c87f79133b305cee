#include "tetris/rules/rotation.h"

#include "base/memory.h"

/* Tried in this order, whichever way the piece turns. */
static const struct point kicks[] = {{0, 0}, {+1, 0}, {-1, 0}, {+2, 0}, {-2, 0}};

static int position_count(enum block kind)
{
    switch (kind) {
    case BLOCK_O:
        return 1;
    case BLOCK_I:
        return 2;
    default:
        return FACING_COUNT;
    }
}

bool rotation_turn(const struct well *well, struct piece *piece, enum turn turn)
{
    struct piece turned = *piece;
    turned.facing = (enum facing)(((int)piece->facing + (int)turn) % position_count(piece->kind));
    if (turned.facing == piece->facing) {
        return false;
    }
    for (size_t i = 0; i < COUNT_OF(kicks); i++) {
        const struct piece kicked = piece_shifted(turned, kicks[i].x, kicks[i].y);
        if (well_fits(well, kicked)) {
            *piece = kicked;
            return true;
        }
    }
    return false;
}
