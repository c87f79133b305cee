#include "mines/formats/layout_reader.h"

#include <limits.h>

#include "base/language.h"
#include "mines/rules/grid.h"
#include "mines/rules/setup.h"

bool layout_start(struct minemap *map, struct size size, struct error *error)
{
    if (!mines_check_sides(size, 1, error)) {
        return false;
    }
    *map = minemap_empty(size);
    return true;
}

static bool lay_mine(struct minemap *map, struct point at, struct error *error)
{
    if (!grid_contains(map->size, at)) {
        return error_set(error, _("the mine at %d,%d is outside the field"), at.x, at.y);
    }
    if (map->mined[grid_cell(map->size, at)]) {
        return error_set(error, _("the mine at %d,%d is listed twice"), at.x, at.y);
    }
    minemap_lay(map, grid_cell(map->size, at));
    return true;
}

bool layout_read_pairs(struct minemap *map, struct bytes *bytes, int count, enum pair_order order,
                       struct error *error)
{
    bool read = mines_check_count(map->size, count, error);
    for (int i = 0; i < count && read; i++) {
        const int first = bytes_u8(bytes);
        const int second = bytes_u8(bytes);
        const struct point at = order == PAIRS_X_Y_FROM_0 ? (struct point){first, second}
                                                          : (struct point){second - 1, first - 1};
        read = bytes_check(bytes, error) && lay_mine(map, at, error);
    }
    return read;
}

bool layout_read_list(struct minemap *map, struct bytes *bytes, struct error *error)
{
    const int width = bytes_u8(bytes);
    const int height = bytes_u8(bytes);
    const int mines = bytes_u16(bytes);
    return bytes_check(bytes, error) && layout_start(map, (struct size){width, height}, error) &&
           layout_read_pairs(map, bytes, mines, PAIRS_X_Y_FROM_0, error);
}

bool layout_read_bits(struct minemap *map, struct bytes *bytes, struct error *error)
{
    int bits = 0;
    for (int cell = 0; cell < grid_area(map->size); cell++) {
        if (cell % CHAR_BIT == 0) {
            bits = bytes_u8(bytes);
        }
        if ((bits >> (CHAR_BIT - 1 - cell % CHAR_BIT) & 1) != 0) {
            minemap_lay(map, cell);
        }
    }
    return bytes_check(bytes, error);
}
