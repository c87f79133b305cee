#include "mines/rules/grid.h"

#include "base/memory.h"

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

struct sight sight_copy(const struct sight *sight)
{
    return (struct sight){sight->size, sight->mines,
                          COPY_ARRAY(uint8_t, sight->tiles, (size_t)grid_area(sight->size))};
}

int sight_count(const struct sight *sight, enum tile tile)
{
    int count = 0;
    for (int cell = 0; cell < grid_area(sight->size); cell++) {
        count += sight->tiles[cell] == tile;
    }
    return count;
}
