#include "mines/solver/solver.h"

#include <stddef.h>

#include "base/number.h"
#include "mines/solver/guess.h"

/* Where a first click that opens an area wins most often, counted from the corner. */
enum {
    SMALL_FIELD_INSET = 2,
    LARGE_FIELD_INSET = 3,
    LARGE_FIELD_AREA = 400
};

static void start(struct solver *solver)
{
    odds_create(&solver->odds, &solver->knowledge);
    solver->step_limit = ODDS_STEPS_QUICK;
}

void solver_create(struct solver *solver, struct size size, int mines)
{
    *solver = (struct solver){0};
    knowledge_create(&solver->knowledge, size, mines);
    start(solver);
}

void solver_read(struct solver *solver, const struct sight *sight)
{
    *solver = (struct solver){0};
    knowledge_read(&solver->knowledge, sight);
    start(solver);
}

void solver_free(struct solver *solver)
{
    if (solver->guesser != NULL) {
        guesser_destroy(solver->guesser);
    }
    odds_free(&solver->odds);
    knowledge_free(&solver->knowledge);
    *solver = (struct solver){0};
}

static void compute(struct solver *solver)
{
    knowledge_deduce(&solver->knowledge, false);
    knowledge_tidy(&solver->knowledge);
    odds_compute(&solver->odds, &solver->knowledge, solver->step_limit);
}

enum accuracy solver_study(struct solver *solver)
{
    compute(solver);
    if (odds_conclude(&solver->odds, &solver->knowledge) > 0) {
        compute(solver); /* the same chances, but for a frontier of doubtful cells only */
    }
    return solver->odds.accuracy;
}

int solver_find_safe(struct solver *solver)
{
    struct knowledge *knowledge = &solver->knowledge;
    knowledge_deduce(knowledge, true);
    if (knowledge_safe_spot(knowledge) == NO_SPOT) {
        compute(solver);
        if (odds_conclude(&solver->odds, knowledge) > 0 &&
            knowledge_safe_spot(knowledge) == NO_SPOT) {
            compute(solver);
        }
    }
    return knowledge_safe_spot(knowledge);
}

static int first_spot(const struct solver *solver)
{
    const struct size size = solver->knowledge.size;
    const int inset = grid_area(size) < LARGE_FIELD_AREA ? SMALL_FIELD_INSET : LARGE_FIELD_INSET;
    const struct point cell = {min_int(inset, size.width / 2), min_int(inset, size.height / 2)};
    return knowledge_spot(&solver->knowledge, solver->opening ? cell : (struct point){0, 0});
}

struct advice solver_advise(struct solver *solver)
{
    struct knowledge *knowledge = &solver->knowledge;
    const int safe = solver_find_safe(solver);
    if (safe != NO_SPOT) {
        return (struct advice){.spot = safe, .certain = true, .exact = true};
    }
    if (solver->odds.accuracy == ODDS_IMPOSSIBLE || knowledge->unknown_left == 0) {
        return (struct advice){.spot = NO_SPOT};
    }
    if (solver->guesser == NULL) {
        solver->guesser = guesser_create(knowledge);
    }
    const bool untouched = knowledge->unknown_left == grid_area(knowledge->size);
    const int spot =
        untouched ? first_spot(solver) : guesser_choose(solver->guesser, knowledge, &solver->odds);
    return (struct advice){
        .spot = spot,
        .chance = odds_chance(&solver->odds, knowledge, spot),
        .exact = solver->odds.accuracy == ODDS_EXACT,
    };
}
