#include "mines/solver/next_move.h"

#include "mines/solver/forecast.h"
#include "mines/solver/solver.h"

/* NEXT_GUESS stands for every cell that offers no certain move. */
static enum next_move_kind kind_at(const struct sight *sight, const struct forecast *forecast,
                                   int cell)
{
    const enum tile tile = (enum tile)sight->tiles[cell];
    if (!tile_is_number(tile) && chance_is_safe(forecast->chances[cell])) {
        return tile == TILE_FLAG ? NEXT_WRONG_FLAG : NEXT_SAFE;
    }
    return tile_can_open(tile) && chance_is_mine(forecast->chances[cell]) ? NEXT_MINE : NEXT_GUESS;
}

static struct next_move best_guess(const struct sight *sight, bool opening)
{
    struct solver solver;
    solver_read(&solver, sight);
    solver.opening = opening;
    const struct advice advice = solver_advise(&solver);
    struct next_move move = {.kind = NEXT_NOTHING};
    if (advice.spot != NO_SPOT) {
        move = (struct next_move){NEXT_GUESS, knowledge_point(&solver.knowledge, advice.spot),
                                  advice.chance, advice.exact};
    }
    solver_free(&solver);
    return move;
}

struct next_move next_move_guess(const struct sight *sight)
{
    return best_guess(sight, false);
}

struct next_move next_move_nearest(const struct sight *sight, struct point near)
{
    struct forecast forecast = forecast_take(sight);
    struct next_move move = {.kind = NEXT_GUESS};
    for (int cell = 0; cell < grid_area(sight->size); cell++) {
        const struct next_move here = {.kind = kind_at(sight, &forecast, cell),
                                       .cell = grid_point(sight->size, cell)};
        if (here.kind != NEXT_GUESS &&
            (move.kind == NEXT_GUESS ||
             grid_distance(here.cell, near) < grid_distance(move.cell, near))) {
            move = here;
        }
    }
    forecast_free(&forecast);
    return move.kind == NEXT_GUESS ? best_guess(sight, false) : move;
}

struct next_move next_move_first(const struct sight *sight, bool opening)
{
    return (struct next_move){.kind = NEXT_SAFE, .cell = best_guess(sight, opening).cell};
}
