#include "mines/learn/drill.h"

#include "base/number.h"
#include "mines/rules/deal.h"
#include "mines/rules/minefield.h"
#include "mines/solver/reasoning.h"

enum {
    COLUMNS = 8,
    ROWS = 5,
    FEWEST_MINES = 6,
    MINE_CHOICES = 4,
    LEAST_SAFE_LEFT = 2, /* or the move might be the only one there is */
    CLEAR_CHOICE = 15    /* percent of risk between the best guess and the worst */
};

/* The hint plays to win, and may pass over the safest cell. That is no case for a lesson. */
static bool has_clear_choice(const struct sight *sight, const struct forecast *forecast,
                             double hinted)
{
    int least = PERCENT;
    int most = 0;
    for (int cell = 0; cell < grid_area(sight->size); cell++) {
        if (sight->tiles[cell] == TILE_COVERED) {
            least = min_int(least, chance_in_parts(forecast->chances[cell], PERCENT));
            most = max_int(most, chance_in_parts(forecast->chances[cell], PERCENT));
        }
    }
    return most - least >= CLEAR_CHOICE && chance_in_parts(hinted, PERCENT) == least;
}

static bool suits(enum goal goal, const struct reasoning *step, const struct forecast *forecast)
{
    const struct sight *sight = &step->trusted;
    if (goal == GOAL_GUESS) {
        return has_clear_choice(sight, forecast, step->move.chance);
    }
    if (goal == GOAL_STEP) {
        return true;
    }
    if (step->move.kind == NEXT_MINE) {
        return goal == GOAL_FLAG;
    }
    const int cells = clue_at(sight, step->proof.numbers[0]).cells.count;
    return goal != GOAL_FLAG && (goal != GOAL_CHORD || cells > 1);
}

/* Where it must guess it is always lucky. */
static void play(struct minefield *field, struct next_move move)
{
    if (move.kind == NEXT_MINE) {
        minefield_mark(field, move.cell, TILE_FLAG);
        return;
    }
    int cell = grid_cell(field->sight.size, move.cell);
    while (field->map.mined[cell] || field->sight.tiles[cell] != TILE_COVERED) {
        cell = (cell + 1) % grid_area(field->sight.size);
    }
    minefield_open(field, grid_point(field->sight.size, cell));
}

static struct minefield *deal(struct random *random)
{
    const struct size size = {COLUMNS, ROWS};
    struct mines_setup setup = {size, FEWEST_MINES + random_below(random, MINE_CHOICES),
                                .has_start = true};
    setup.start = grid_point(size, random_below(random, grid_area(size)));
    setup.map = deal_opening(size, setup.mines, setup.start, random);
    struct minefield *field = minefield_create(&setup);
    mines_setup_free(&setup);
    return field;
}

bool drill_try(enum goal goal, enum pattern pattern, struct random *random, struct exercise *found)
{
    struct minefield *field = deal(random);
    const struct size size = field->sight.size;
    bool met = false;
    while (!met && field->safe_left >= LEAST_SAFE_LEFT) {
        const struct point near = grid_point(size, random_below(random, grid_area(size)));
        struct forecast forecast = forecast_take(&field->sight);
        struct reasoning step = reasoning_next(&field->sight, &forecast, near, WITH_FLAGS);
        met = step.proof.pattern == pattern && suits(goal, &step, &forecast);
        if (met) {
            *found = exercise_cut(&field->map, &field->sight, (struct rect){0, 0, COLUMNS, ROWS});
            found->goal = goal;
            found->pattern = pattern;
        } else {
            play(field, step.move);
        }
        if (met && goal == GOAL_UNFLAG) {
            found->sight.tiles[grid_cell(size, step.move.cell)] = TILE_FLAG;
        }
        reasoning_free(&step);
        forecast_free(&forecast);
    }
    minefield_destroy(field);
    return met;
}
