#include "mines/rules/three_bv.h"

#include <stdlib.h>

#include "base/memory.h"
#include "mines/rules/grid.h"

/* A survey in the making. */
struct surveyor {
    struct three_bv units;
    int *reached_by; /* by cell: the last unit that reached it, or NO_UNIT */
    int reach_count;
};

static void count_mines(const struct minemap *map, uint8_t *numbers)
{
    for (int cell = 0; cell < grid_area(map->size); cell++) {
        if (map->mined[cell]) {
            const struct neighbours around = grid_neighbours(map->size, cell);
            for (int i = 0; i < around.count; i++) {
                numbers[around.cells[i]]++;
            }
        }
    }
}

static void reach_cell(struct surveyor *surveyor, int unit, int cell)
{
    if (surveyor->reached_by[cell] != unit) {
        surveyor->reached_by[cell] = unit;
        surveyor->units.reach[surveyor->reach_count++] = cell;
    }
}

/* The unit's reach is its own queue: an opening spreads through the zeros that join it. */
static void add_unit(struct surveyor *surveyor, int first)
{
    struct three_bv *units = &surveyor->units;
    const int unit = units->unit_count++;
    const bool opening = units->numbers[first] == 0;
    reach_cell(surveyor, unit, first);
    for (int next = units->reach_starts[unit]; next < surveyor->reach_count; next++) {
        const int cell = units->reach[next];
        if (cell == first || (opening && units->numbers[cell] == 0)) {
            units->units[cell] = unit;
            const struct neighbours around = grid_neighbours(units->size, cell);
            for (int i = 0; i < around.count; i++) {
                reach_cell(surveyor, unit, around.cells[i]);
            }
        }
    }
    units->reach_starts[unit + 1] = surveyor->reach_count;
}

static void find_units(struct surveyor *surveyor, const bool *mined)
{
    struct three_bv *units = &surveyor->units;
    const int area = grid_area(units->size);
    for (int cell = 0; cell < area; cell++) {
        if (!mined[cell] && units->numbers[cell] == 0 && units->units[cell] == NO_UNIT) {
            add_unit(surveyor, cell);
        }
    }
    units->openings = units->unit_count;

    /* All are picked out before any is added, for a lone number reaches its neighbours too. */
    int *lone = NEW_ARRAY(int, (size_t)area);
    int lone_count = 0;
    for (int cell = 0; cell < area; cell++) {
        if (!mined[cell] && surveyor->reached_by[cell] == NO_UNIT) {
            lone[lone_count++] = cell;
        }
    }
    for (int i = 0; i < lone_count; i++) {
        add_unit(surveyor, lone[i]);
    }
    free(lone);
}

/* Marks every lone number on the island of `first`. `stack` has room for every unit. */
static void visit_island(const struct three_bv *units, int first, bool *visited, int *stack)
{
    int depth = 0;
    visited[first] = true;
    stack[depth++] = first;
    while (depth > 0) {
        const struct cell_span reach = three_bv_reach(units, stack[--depth]);
        for (int i = 0; i < reach.count; i++) {
            const int unit = units->units[reach.cells[i]];
            if (unit != NO_UNIT && !visited[unit]) {
                visited[unit] = true;
                stack[depth++] = unit;
            }
        }
    }
}

static int count_islands(const struct three_bv *units)
{
    bool *visited = NEW_ARRAY(bool, (size_t)grid_area(units->size));
    int *stack = NEW_ARRAY(int, (size_t)grid_area(units->size));
    int islands = 0;
    for (int unit = units->openings; unit < units->unit_count; unit++) {
        if (!visited[unit]) {
            visit_island(units, unit, visited, stack);
            islands++;
        }
    }
    free(stack);
    free(visited);
    return islands;
}

struct three_bv three_bv_make(const struct minemap *map)
{
    const size_t area = (size_t)grid_area(map->size);
    struct surveyor surveyor = {.reached_by = NEW_ARRAY(int, area)};
    struct three_bv *units = &surveyor.units;
    *units = (struct three_bv){
        .size = map->size,
        .numbers = NEW_ARRAY(uint8_t, area),
        .units = NEW_ARRAY(int, area),
        .reach = NEW_ARRAY(int, (NEIGHBOUR_LIMIT + 1) * area),
        .reach_starts = NEW_ARRAY(int, area + 1),
    };
    for (size_t cell = 0; cell < area; cell++) {
        units->units[cell] = NO_UNIT;
        surveyor.reached_by[cell] = NO_UNIT;
    }
    count_mines(map, units->numbers);
    find_units(&surveyor, map->mined);
    units->islands = count_islands(units);
    free(surveyor.reached_by);
    return *units;
}

void three_bv_free(struct three_bv *units)
{
    free(units->numbers);
    free(units->units);
    free(units->reach);
    free(units->reach_starts);
    *units = (struct three_bv){0};
}

struct cell_span three_bv_reach(const struct three_bv *units, int unit)
{
    const int start = units->reach_starts[unit];
    return (struct cell_span){units->reach + start, units->reach_starts[unit + 1] - start};
}

struct cell_span three_bv_opened_by(const struct three_bv *units, int unit)
{
    const struct cell_span reach = three_bv_reach(units, unit);
    return (struct cell_span){reach.cells, unit < units->openings ? reach.count : 1};
}

static bool is_all_open(struct cell_span span, const struct sight *sight)
{
    for (int i = 0; i < span.count; i++) {
        if (!tile_is_number((enum tile)sight->tiles[span.cells[i]])) {
            return false;
        }
    }
    return true;
}

int three_bv_solved(const struct three_bv *units, const struct sight *sight)
{
    int solved = 0;
    for (int unit = 0; unit < units->unit_count; unit++) {
        solved += is_all_open(three_bv_opened_by(units, unit), sight);
    }
    return solved;
}
