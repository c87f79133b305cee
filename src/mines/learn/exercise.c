#include "mines/learn/exercise.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "mines/rules/staging.h"

static struct exercise blank(struct size size)
{
    return (struct exercise){.map = minemap_empty(size),
                             .sight = {size, 0, NEW_ARRAY(uint8_t, (size_t)grid_area(size))}};
}

static void copy_cell(struct exercise *to, struct point at, const struct minemap *map,
                      const struct sight *sight, int source)
{
    const int cell = grid_cell(to->map.size, at);
    to->sight.tiles[cell] = sight->tiles[source];
    if (map->mined[source]) {
        minemap_lay(&to->map, cell);
    }
}

void exercise_count(struct exercise *exercise)
{
    exercise->sight.mines = exercise->map.mines;
    for (int cell = 0; cell < grid_area(exercise->map.size); cell++) {
        if (tile_is_number((enum tile)exercise->sight.tiles[cell])) {
            exercise->sight.tiles[cell] = (uint8_t)minemap_number(&exercise->map, cell);
        }
    }
}

struct exercise exercise_cut(const struct minemap *map, const struct sight *sight,
                             struct rect window)
{
    struct exercise part = blank((struct size){window.width, window.height});
    for (int cell = 0; cell < grid_area(part.map.size); cell++) {
        const struct point at = grid_point(part.map.size, cell);
        copy_cell(&part, at, map, sight,
                  grid_cell(map->size, (struct point){window.x + at.x, window.y + at.y}));
    }
    exercise_count(&part);
    return part;
}

static struct point turn(struct point at, struct size size, unsigned symmetry)
{
    const int x = (symmetry & MIRROR_COLUMNS) != 0 ? size.width - 1 - at.x : at.x;
    const int y = (symmetry & MIRROR_ROWS) != 0 ? size.height - 1 - at.y : at.y;
    return (symmetry & SWAP_SIDES) != 0 ? (struct point){y, x} : (struct point){x, y};
}

struct exercise exercise_turned(const struct exercise *exercise, unsigned symmetry)
{
    const struct size size = exercise->map.size;
    struct exercise turned =
        blank((symmetry & SWAP_SIDES) != 0 ? (struct size){size.height, size.width} : size);
    for (int cell = 0; cell < grid_area(size); cell++) {
        copy_cell(&turned, turn(grid_point(size, cell), size, symmetry), &exercise->map,
                  &exercise->sight, cell);
    }
    turned.sight.mines = turned.map.mines;
    turned.goal = exercise->goal;
    turned.pattern = exercise->pattern;
    turned.marked = exercise->marked;
    turned.mark = turn(exercise->mark, size, symmetry);
    return turned;
}

struct seat exercise_seat(const struct exercise *exercise)
{
    struct header lines = {0};
    struct seat seat;
    struct error error;
    header_set(&lines, HEADER_EXERCISE, pattern_name(exercise->pattern));
    const bool started = staging_seat(&seat, &exercise->map, &exercise->sight, &lines, &error);
    assert(started);
    (void)started;
    header_free(&lines);
    return seat;
}

bool exercise_is_at(const struct seat *seat)
{
    return header_get(&seat->log.header, HEADER_EXERCISE) != NULL;
}

void exercise_free(struct exercise *exercise)
{
    minemap_free(&exercise->map);
    free(exercise->sight.tiles);
    *exercise = (struct exercise){0};
}
