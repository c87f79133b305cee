#include "mines/solver/estimate.h"

#include "base/number.h"

enum {
    FEWEST_ROUNDS = 4,
    MOST_ROUNDS = 60,
    CLUE_USES = 60000
};

static const double margin = 0.001;

static double bounded(double chance)
{
    if (chance < margin) {
        return margin;
    }
    return chance > 1 - margin ? 1 - margin : chance;
}

/* The factor on the odds of `cells` cells, for them to hold `wanted` mines, not `expected`. */
static double correction(double expected, double wanted, int cells)
{
    const double now = bounded(expected / cells);
    const double then = bounded(wanted / cells);
    return then / (1 - then) * (1 - now) / now;
}

static double corrected(double chance, double factor)
{
    return bounded(chance * factor / (chance * factor + 1 - chance));
}

static void fit_clue(struct estimate *odds, const struct knowledge *knowledge, int clue)
{
    const struct spot_state *state = &knowledge->at[clue];
    double expected = 0;
    for (patch cells = state->unknown; cells != 0; cells &= cells - 1) {
        expected += odds->chances[patch_first(knowledge, clue, cells)];
    }
    const double factor =
        correction(expected, knowledge_missing(knowledge, clue), max_int(state->unknowns, 1));
    for (patch cells = state->unknown; cells != 0; cells &= cells - 1) {
        double *chance = &odds->chances[patch_first(knowledge, clue, cells)];
        *chance = corrected(*chance, factor);
    }
}

static void fit_total(struct estimate *odds, const struct knowledge *knowledge)
{
    double expected = odds->outside_chance * odds->outside_count;
    for (int i = 0; i < odds->frontier->count; i++) {
        expected += odds->chances[odds->frontier->spots[i]];
    }
    const double factor = correction(expected, knowledge->mines_left, knowledge->unknown_left);
    odds->outside_chance = corrected(odds->outside_chance, factor);
    for (int i = 0; i < odds->frontier->count; i++) {
        double *chance = &odds->chances[odds->frontier->spots[i]];
        *chance = corrected(*chance, factor);
    }
}

/* Iterative proportional fitting: each number in turn scales its cells' odds to fit itself. */
void estimate_odds(struct estimate *odds, const struct knowledge *knowledge)
{
    odds->outside_chance =
        bounded((double)knowledge->mines_left / max_int(knowledge->unknown_left, 1));
    for (int i = 0; i < odds->frontier->count; i++) {
        odds->chances[odds->frontier->spots[i]] = odds->outside_chance;
    }
    const int rounds =
        clamp_int(CLUE_USES / max_int(knowledge->clues.count, 1), FEWEST_ROUNDS, MOST_ROUNDS);
    for (int round = 0; round < rounds && knowledge->unknown_left > 0; round++) {
        fit_total(odds, knowledge);
        for (int i = 0; i < knowledge->clues.count; i++) {
            fit_clue(odds, knowledge, knowledge->clues.spots[i]);
        }
    }
}
