/*
 * The safest cell is not always the best guess: one whose number tells nothing only leads to the
 * next guess. A coin toss that no later move can settle is taken at once, since waiting gains
 * nothing. With few layouts left, a full search finds the best play. Otherwise each nearly safest
 * cell is tried with every number that it might show, and is worth its safety times that of the
 * move after it.
 */
#include "mines/solver/guess.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "mines/solver/endgame.h"
#include "mines/solver/twins.h"

enum {
    FRONTIER_CANDIDATES = 24,
    OUTSIDE_CANDIDATES = 8,
    STEP_LIMIT = 6000000,
    MOST_COUNTED = 6
};

/* These were tuned by self-play on expert fields. */
static const double least_safety_ratio = 0.88; /* a candidate's safety against the safest cell's */
static const double progress_bonus = 0.035;    /* for a guess that leads to many safe cells */
static const double stall_chance = 0.5;        /* that one safe cell leads to nothing more */
static const double runner_up_share = 0.2;     /* of the second best next guess in its value */
static const double risk_bonus = 0.9;          /* for removing the risk of a coin toss later */
static const double negligible = 0.004;        /* numbers this unlikely are not looked into */

struct guesser {
    struct odds check;
    struct endgame *endgame;
    double *risks; /* by spot */
    long steps_left;
};

struct candidate {
    int spot;
    double rank;
};

/* The best few, best first. */
struct shortlist {
    struct candidate items[FRONTIER_CANDIDATES];
    int count;
    int limit;
};

/* What the player would face after one possible result of a guess. */
struct prospect {
    int safe_cells;
    double safest; /* among the other cells that would tell something */
    double runner_up;
};

struct guesser *guesser_create(const struct knowledge *knowledge)
{
    struct guesser *guesser = NEW(struct guesser);
    odds_create(&guesser->check, knowledge);
    guesser->endgame = endgame_create();
    guesser->risks = NEW_ARRAY(double, (size_t)knowledge_spot_count(knowledge));
    return guesser;
}

void guesser_destroy(struct guesser *guesser)
{
    odds_free(&guesser->check);
    endgame_destroy(guesser->endgame);
    free(guesser->risks);
    free(guesser);
}

static void shortlist_offer(struct shortlist *list, struct candidate candidate)
{
    int place = list->count < list->limit ? list->count++ : list->limit;
    for (; place > 0 && list->items[place - 1].rank < candidate.rank; place--) {
        if (place < list->limit) {
            list->items[place] = list->items[place - 1];
        }
    }
    if (place < list->limit) {
        list->items[place] = candidate;
    }
}

/* The unknown neighbours of `spot` that the odds leave in doubt. */
static patch doubtful_around(const struct knowledge *knowledge, const struct odds *odds, int spot)
{
    patch doubtful = 0;
    for (patch cells = knowledge->at[spot].unknown; cells != 0; cells &= cells - 1) {
        const double chance = odds_chance(odds, knowledge, patch_first(knowledge, spot, cells));
        doubtful |= chance > 0 && chance < 1 ? cells & -cells : 0;
    }
    return doubtful;
}

/* Whether the cell's number is known already: it sees nothing, or just what a number does. */
static bool is_dead(const struct knowledge *knowledge, const struct odds *odds, int spot)
{
    const patch seen = doubtful_around(knowledge, odds, spot);
    for (int i = 0; i < NEIGHBOUR_LIMIT && seen != 0; i++) {
        const int neighbour = spot + knowledge->steps[i];
        const struct point offset = neighbour_offsets[i];
        const patch theirs = patch_moved(knowledge->at[neighbour].unknown, offset.x, offset.y);
        if (knowledge_fact(knowledge, neighbour) == FACT_OPEN && (seen & ~theirs) == 0 &&
            (patch_moved(doubtful_around(knowledge, odds, neighbour), offset.x, offset.y) &
             ~patch_bit(0, 0)) == seen) {
            return true;
        }
    }
    return seen == 0;
}

static void consider(struct prospect *prospect, double safety)
{
    if (safety >= 1) {
        prospect->safe_cells++;
    } else if (safety > prospect->safest) {
        prospect->runner_up = prospect->safest;
        prospect->safest = safety;
    } else if (safety > prospect->runner_up) {
        prospect->runner_up = safety;
    }
}

static struct prospect prospect_of(const struct knowledge *knowledge, const struct odds *odds)
{
    struct prospect prospect = {0};
    for (int i = 0; i < odds->outside_count && i < MOST_COUNTED; i++) {
        consider(&prospect, 1 - odds->outside_chance);
    }
    for (int i = 0; i < odds->frontier.count && prospect.safe_cells < MOST_COUNTED; i++) {
        const int spot = odds->frontier.spots[i];
        const double safety = 1 - odds->chances[spot];
        if (safety > prospect.runner_up && !is_dead(knowledge, odds, spot)) {
            consider(&prospect, safety);
        }
    }
    return prospect;
}

/* Roughly in proportion to the chance of winning from there. */
static double prospect_value(struct prospect prospect, const struct odds *odds)
{
    if (prospect.safe_cells > 0) {
        return 1 + progress_bonus * (1 - pow(stall_chance, prospect.safe_cells));
    }
    if (prospect.safest <= 0) {
        return exp(-odds->log_layouts); /* nothing more can be learnt */
    }
    const double runner_up = prospect.runner_up > 0 ? prospect.runner_up : prospect.safest;
    return prospect.safest + runner_up_share * (runner_up - prospect.safest);
}

/* Looks one move ahead, through each number that the cell may show. Gives up below `to_beat`. */
static double evaluate(struct guesser *guesser, struct knowledge *knowledge,
                       const struct odds *odds, int spot, double to_beat)
{
    const double safety = 1 - odds_chance(odds, knowledge, spot);
    const double factor = 1 + risk_bonus * guesser->risks[spot] / safety;
    const int fewest = (uint8_t)knowledge->at[spot].mines;
    const int most = fewest + knowledge->at[spot].unknowns;
    double unexplored = safety;
    double value = 0;
    for (int number = fewest; number <= most && unexplored > negligible; number++) {
        if ((value + unexplored * (1 + progress_bonus)) * factor <= to_beat) {
            return 0;
        }
        knowledge_suppose(knowledge, spot, number);
        if (odds_compute(&guesser->check, knowledge, guesser->steps_left) == ODDS_EXACT) {
            const double chance = exp(guesser->check.log_layouts - odds->log_layouts);
            value +=
                chance * prospect_value(prospect_of(knowledge, &guesser->check), &guesser->check);
            unexplored -= chance;
        }
        knowledge_retract(knowledge, spot);
        guesser->steps_left -= guesser->check.steps;
        if (guesser->steps_left <= 0) {
            return 0;
        }
    }
    return (value + unexplored * safety) * factor;
}

/* How likely a cell off the frontier is to lead somewhere: to show a 0, or to help the frontier. */
static double outside_promise(const struct knowledge *knowledge, const struct odds *odds, int spot,
                              bool *remote)
{
    double promise = 1;
    *remote = true;
    for (patch cells = knowledge->at[spot].unknown; cells != 0; cells &= cells - 1) {
        const int neighbour = patch_first(knowledge, spot, cells);
        const bool on_frontier = odds_on_frontier(odds, neighbour);
        promise *= on_frontier ? 1 : 1 - odds->outside_chance;
        *remote = *remote && !on_frontier;
    }
    return promise;
}

/* Remote cells differ only in how many neighbours they have, so one of them stands for all. */
static void list_outside(const struct knowledge *knowledge, const struct odds *odds,
                         struct shortlist *list)
{
    struct shortlist remotest = {.limit = 1};
    for (int spot = 0; spot < knowledge_spot_count(knowledge); spot++) {
        if (knowledge_fact(knowledge, spot) == FACT_UNKNOWN && !odds_on_frontier(odds, spot)) {
            bool remote = false;
            const struct candidate candidate = {spot,
                                                outside_promise(knowledge, odds, spot, &remote)};
            const bool blind = knowledge->at[spot].unknowns == 0;
            shortlist_offer(remote ? &remotest : list,
                            blind ? (struct candidate){spot, 0} : candidate);
        }
    }
    if (remotest.count > 0) {
        shortlist_offer(list, (struct candidate){remotest.items[0].spot, INFINITY});
    }
}

static void list_frontier(const struct guesser *guesser, const struct knowledge *knowledge,
                          const struct odds *odds, struct shortlist *list)
{
    for (int i = 0; i < odds->frontier.count; i++) {
        const int spot = odds->frontier.spots[i];
        const double rank = 1 - odds->chances[spot] + risk_bonus * guesser->risks[spot];
        /* A dead cell is a last resort: its risk may yet be settled for free. */
        shortlist_offer(list,
                        (struct candidate){spot, is_dead(knowledge, odds, spot) ? rank - 1 : rank});
    }
}

static int look_ahead(struct guesser *guesser, struct knowledge *knowledge, const struct odds *odds)
{
    struct shortlist outside = {.limit = OUTSIDE_CANDIDATES};
    struct shortlist all = {.limit = FRONTIER_CANDIDATES};
    list_frontier(guesser, knowledge, odds, &all);
    const double outside_safety = 1 - odds->outside_chance;
    if (all.count == 0 || outside_safety >= all.items[0].rank * least_safety_ratio) {
        list_outside(knowledge, odds, &outside);
    }
    for (int i = 0; i < outside.count; i++) {
        /* The best of them must not be crowded out by the frontier. */
        all.count -= i == 0 && all.count == all.limit;
        shortlist_offer(&all, (struct candidate){outside.items[i].spot, outside_safety});
    }
    struct candidate best = {all.items[0].spot, 0};
    for (int i = 0; i < all.count && guesser->steps_left > 0; i++) {
        const struct candidate candidate = all.items[i];
        if (candidate.rank < all.items[0].rank * least_safety_ratio) {
            break;
        }
        const double value = evaluate(guesser, knowledge, odds, candidate.spot, best.rank);
        if (value > best.rank) {
            best = (struct candidate){candidate.spot, value};
        }
    }
    return best.spot;
}

int guesser_choose(struct guesser *guesser, struct knowledge *knowledge, const struct odds *odds)
{
    memset(guesser->risks, 0, (size_t)knowledge_spot_count(knowledge) * sizeof *guesser->risks);
    guesser->steps_left = 0;
    if (odds->accuracy == ODDS_EXACT) {
        int spot = twins_forced(knowledge, odds);
        if (spot == NO_SPOT) {
            spot = endgame_best(guesser->endgame, knowledge, odds);
        }
        if (spot != NO_SPOT) {
            return spot;
        }
        guesser->steps_left = STEP_LIMIT - twins_add_risks(knowledge, odds, &guesser->check,
                                                           STEP_LIMIT / 4, guesser->risks);
    }
    return look_ahead(guesser, knowledge, odds);
}
