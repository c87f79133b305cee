#include "mines/solver/fitting.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"

enum {
    CHANCE_PARTS = 1000000,
    STEPS_PER_CELL = 4
};

struct fitting *fitting_create(const struct sight *sight, struct random random)
{
    struct fitting *fitting = NEW_WITH(struct fitting, .random = random, .state = SEARCH_RUNNING);
    solver_read(&fitting->solver, sight);
    return fitting;
}

void fitting_destroy(struct fitting *fitting)
{
    solver_free(&fitting->solver);
    free(fitting);
}

static void settle(struct fitting *fitting, int spot, double chance)
{
    const bool mined = random_below(&fitting->random, CHANCE_PARTS) < chance * CHANCE_PARTS;
    knowledge_prove(&fitting->solver.knowledge, spot, mined ? FACT_MINE : FACT_SAFE);
    fitting->chosen = true;
}

/* No number touches the cells that are left, so any of them is as good as another. */
static void scatter_rest(struct fitting *fitting)
{
    const struct knowledge *knowledge = &fitting->solver.knowledge;
    for (int spot = 0; spot < knowledge_spot_count(knowledge); spot++) {
        if (knowledge_fact(knowledge, spot) == FACT_UNKNOWN) {
            settle(fitting, spot, (double)knowledge->mines_left / knowledge->unknown_left);
        }
    }
}

static int doubtful_spot(const struct solver *solver)
{
    for (int i = 0; i < solver->odds.frontier.count; i++) {
        if (knowledge_fact(&solver->knowledge, solver->odds.frontier.spots[i]) == FACT_UNKNOWN) {
            return solver->odds.frontier.spots[i];
        }
    }
    return NO_SPOT;
}

enum search fitting_advance(struct fitting *fitting, long steps)
{
    struct solver *solver = &fitting->solver;
    while (fitting->state == SEARCH_RUNNING && steps > 0) {
        const bool possible = solver_study(solver) != ODDS_IMPOSSIBLE;
        const int spot = possible ? doubtful_spot(solver) : NO_SPOT;
        steps -= solver->odds.steps + (long)STEPS_PER_CELL * grid_area(solver->knowledge.size);
        fitting->frontier = max_int(fitting->frontier, solver->odds.frontier.count);
        if (spot != NO_SPOT) {
            settle(fitting, spot, odds_chance(&solver->odds, &solver->knowledge, spot));
        } else if (possible) {
            scatter_rest(fitting);
            fitting->state = SEARCH_FOUND;
        } else {
            fitting->state = SEARCH_FAILED;
        }
    }
    return fitting->state;
}

int fitting_percent(const struct fitting *fitting)
{
    return PERCENT - fitting->solver.odds.frontier.count * PERCENT / max_int(fitting->frontier, 1);
}

bool fitting_result(const struct fitting *fitting, struct minemap *map, struct error *error)
{
    const struct knowledge *knowledge = &fitting->solver.knowledge;
    if (fitting->state != SEARCH_FOUND) {
        return fitting->chosen ? error_set(error, _("the position is too hard to find mines for"))
                               : odds_explain(&fitting->solver.odds, knowledge, error);
    }
    *map = minemap_empty(knowledge->size);
    for (int cell = 0; cell < grid_area(map->size); cell++) {
        if (knowledge_fact(knowledge, knowledge_spot(knowledge, grid_point(map->size, cell))) ==
            FACT_MINE) {
            minemap_lay(map, cell);
        }
    }
    return true;
}
