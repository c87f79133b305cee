#include "mines/rules/survey.h"

#include <stdlib.h>

#include "base/memory.h"
#include "mines/rules/grid.h"

/* A survey in the making. */
struct surveyor {
    struct survey survey;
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
        surveyor->survey.reach[surveyor->reach_count++] = cell;
    }
}

/* The unit's reach is its own queue: an opening spreads through the zeros that join it. */
static void add_unit(struct surveyor *surveyor, int first)
{
    struct survey *survey = &surveyor->survey;
    const int unit = survey->unit_count++;
    const bool opening = survey->numbers[first] == 0;
    reach_cell(surveyor, unit, first);
    for (int next = survey->reach_starts[unit]; next < surveyor->reach_count; next++) {
        const int cell = survey->reach[next];
        if (cell == first || (opening && survey->numbers[cell] == 0)) {
            survey->units[cell] = unit;
            const struct neighbours around = grid_neighbours(survey->size, cell);
            for (int i = 0; i < around.count; i++) {
                reach_cell(surveyor, unit, around.cells[i]);
            }
        }
    }
    survey->reach_starts[unit + 1] = surveyor->reach_count;
}

static void find_units(struct surveyor *surveyor, const bool *mined)
{
    struct survey *survey = &surveyor->survey;
    const int area = grid_area(survey->size);
    for (int cell = 0; cell < area; cell++) {
        if (!mined[cell] && survey->numbers[cell] == 0 && survey->units[cell] == NO_UNIT) {
            add_unit(surveyor, cell);
        }
    }
    survey->openings = survey->unit_count;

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
static void visit_island(const struct survey *survey, int first, bool *visited, int *stack)
{
    int depth = 0;
    visited[first] = true;
    stack[depth++] = first;
    while (depth > 0) {
        const struct cell_span reach = survey_reach(survey, stack[--depth]);
        for (int i = 0; i < reach.count; i++) {
            const int unit = survey->units[reach.cells[i]];
            if (unit != NO_UNIT && !visited[unit]) {
                visited[unit] = true;
                stack[depth++] = unit;
            }
        }
    }
}

static int count_islands(const struct survey *survey)
{
    bool *visited = NEW_ARRAY(bool, (size_t)grid_area(survey->size));
    int *stack = NEW_ARRAY(int, (size_t)grid_area(survey->size));
    int islands = 0;
    for (int unit = survey->openings; unit < survey->unit_count; unit++) {
        if (!visited[unit]) {
            visit_island(survey, unit, visited, stack);
            islands++;
        }
    }
    free(stack);
    free(visited);
    return islands;
}

struct survey survey_make(const struct minemap *map)
{
    const size_t area = (size_t)grid_area(map->size);
    struct surveyor surveyor = {.reached_by = NEW_ARRAY(int, area)};
    struct survey *survey = &surveyor.survey;
    *survey = (struct survey){
        .size = map->size,
        .numbers = NEW_ARRAY(uint8_t, area),
        .units = NEW_ARRAY(int, area),
        .reach = NEW_ARRAY(int, (NEIGHBOUR_LIMIT + 1) * area),
        .reach_starts = NEW_ARRAY(int, area + 1),
    };
    for (size_t cell = 0; cell < area; cell++) {
        survey->units[cell] = NO_UNIT;
        surveyor.reached_by[cell] = NO_UNIT;
    }
    count_mines(map, survey->numbers);
    find_units(&surveyor, map->mined);
    survey->islands = count_islands(survey);
    free(surveyor.reached_by);
    return *survey;
}

void survey_free(struct survey *survey)
{
    free(survey->numbers);
    free(survey->units);
    free(survey->reach);
    free(survey->reach_starts);
    *survey = (struct survey){0};
}

struct cell_span survey_reach(const struct survey *survey, int unit)
{
    const int start = survey->reach_starts[unit];
    return (struct cell_span){survey->reach + start, survey->reach_starts[unit + 1] - start};
}

struct cell_span survey_opened_by(const struct survey *survey, int unit)
{
    const struct cell_span reach = survey_reach(survey, unit);
    return (struct cell_span){reach.cells, unit < survey->openings ? reach.count : 1};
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

int survey_solved(const struct survey *survey, const struct sight *sight)
{
    int solved = 0;
    for (int unit = 0; unit < survey->unit_count; unit++) {
        solved += is_all_open(survey_opened_by(survey, unit), sight);
    }
    return solved;
}
