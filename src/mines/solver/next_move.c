#include "mines/solver/next_move.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "mines/solver/forecast.h"
#include "mines/solver/solver.h"

struct candidate {
    int distance;
    int cell;
};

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

static int compare_candidates(const void *left, const void *right)
{
    const struct candidate *a = left;
    const struct candidate *b = right;
    return a->distance != b->distance ? a->distance - b->distance : a->cell - b->cell;
}

/* Fills `cells` with those that offer a move of `kind`, nearest first, and returns how many. */
static int list_cells(const struct sight *sight, const struct forecast *forecast,
                      enum next_move_kind kind, struct point near, struct point *cells)
{
    const int area = grid_area(sight->size);
    struct candidate *candidates = NEW_ARRAY(struct candidate, (size_t)area);
    int count = 0;
    for (int cell = 0; cell < area; cell++) {
        if (kind_at(sight, forecast, cell) == kind) {
            const int distance = grid_distance(grid_point(sight->size, cell), near);
            candidates[count++] = (struct candidate){distance, cell};
        }
    }
    qsort(candidates, (size_t)count, sizeof *candidates, compare_candidates);
    for (int i = 0; i < count; i++) {
        cells[i] = grid_point(sight->size, candidates[i].cell);
    }
    free(candidates);
    return count;
}

static struct next_move best_guess(const struct sight *sight, bool opening)
{
    struct solver solver;
    solver_read(&solver, sight);
    solver.opening = opening;
    const struct advice advice = solver_advise(&solver);
    assert(advice.spot != NO_SPOT);
    const struct next_move move = {NEXT_GUESS, knowledge_point(&solver.knowledge, advice.spot),
                                   advice.chance, advice.exact};
    solver_free(&solver);
    return move;
}

struct next_move next_move_explain(const struct sight *sight, struct point near,
                                   struct proof *proof)
{
    struct forecast forecast = forecast_take(sight);
    struct point *cells = NEW_ARRAY(struct point, (size_t)grid_area(sight->size));
    struct next_move move = {.kind = NEXT_GUESS};
    *proof = (struct proof){0};
    for (enum next_move_kind kind = NEXT_WRONG_FLAG; kind < move.kind; kind++) {
        const int count = list_cells(sight, &forecast, kind, near, cells);
        if (count > 0) {
            *proof = proof_find(sight, cells, count, kind == NEXT_MINE);
            move = (struct next_move){.kind = kind, .cell = proof->cell};
        }
    }
    free(cells);
    forecast_free(&forecast);
    return move.kind == NEXT_GUESS ? best_guess(sight, false) : move;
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
