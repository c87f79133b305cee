/* The positions that --odds reads, and the solver on whatever they hold. */
#include <stdlib.h>

#include "fuzz/target.h"
#include "mines/formats/position.h"
#include "mines/solver/solver.h"

static void solve(const struct sight *sight)
{
    struct solver solver;
    struct error error = {""};
    solver_read(&solver, sight);
    if (solver_study(&solver) == ODDS_IMPOSSIBLE) {
        odds_explain(&solver.odds, &solver.knowledge, &error);
        fuzz_check_refusal(&error);
    } else {
        const struct advice advice = solver_advise(&solver);
        fuzz_require(advice.chance >= 0 && advice.chance < 1);
    }
    solver_free(&solver);
}

void fuzz_one(const char *bytes, size_t length)
{
    struct sight sight;
    struct error error = {""};
    if (mines_position_parse(&sight, bytes, length, (struct position_context){0}, &error)) {
        solve(&sight);
        free(sight.tiles);
    } else {
        fuzz_check_refusal(&error);
    }
}
