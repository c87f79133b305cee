#include "mines/rules/sight.h"

bool sight_touches_number(const struct sight *sight, struct point at)
{
    const struct neighbours around = grid_neighbours(sight->size, grid_cell(sight->size, at));
    for (int i = 0; i < around.count; i++) {
        if (tile_is_number((enum tile)sight->tiles[around.cells[i]])) {
            return true;
        }
    }
    return false;
}
