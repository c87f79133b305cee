#include "mines/rules/grid.h"

struct neighbours grid_neighbours(struct size size, int cell)
{
    const struct point centre = grid_point(size, cell);
    struct neighbours neighbours = {0};
    for (int y = centre.y - 1; y <= centre.y + 1; y++) {
        for (int x = centre.x - 1; x <= centre.x + 1; x++) {
            const struct point at = {x, y};
            if (grid_contains(size, at) && grid_cell(size, at) != cell) {
                neighbours.cells[neighbours.count++] = grid_cell(size, at);
            }
        }
    }
    return neighbours;
}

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
