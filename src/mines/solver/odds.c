/*
 * Every layout that fits the numbers is equally likely, so a cell's chance is the share of layouts
 * in which it is a mine. There are far too many to list, but parts of the frontier that share no
 * cell affect each other only through the total of mines. So each part is counted alone, as a
 * series by its number of mines, and the series are multiplied, with a binomial for the cells that
 * touch no number. A pass back through the same products gives each cell its share. On a large
 * field the counts overflow, so each mine is weighted by a "tilt" that cancels out and keeps the
 * terms that matter in range.
 */
#include "mines/solver/odds.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "mines/solver/estimate.h"
#include "mines/solver/frontier.h"
#include "mines/solver/layout_counter.h"

/* Up to this many frontier cells, plain counts are far from the limits of a double. */
enum {
    PLAIN_CELL_LIMIT = 200,
    TILT_TRIES = 24,
    LOG_TILT_LIMIT = 16,
    CLUE_STEPS = 8
};

/* If the whole weighs less than this, the layouts that matter were far out in a tail. */
static const double least_sound_total = 1e-40;

struct link {
    struct series own;    /* the component's layouts */
    struct series before; /* those of all the components before it together */
};

struct odds_workspace {
    struct frontier frontier;
    struct layout_counter counter;
    struct link *links; /* by component; the ones with a fixed number of mines stay out of `all` */
    size_t link_capacity;
    struct series all;
    int fixed_mines;
};

/* The cells that touch no number, weighed against the frontier. */
struct balance {
    double total;
    bool wants_more; /* they would rather that the frontier held more mines than it likes to */
};

void odds_create(struct odds *odds, const struct knowledge *knowledge)
{
    *odds = (struct odds){
        .chances = NEW_ARRAY(double, (size_t)knowledge_spot_count(knowledge)),
        .workspace = NEW(struct odds_workspace),
    };
    frontier_create(&odds->workspace->frontier, knowledge);
}

void odds_free(struct odds *odds)
{
    if (odds->workspace != NULL) {
        frontier_free(&odds->workspace->frontier);
        layout_counter_free(&odds->workspace->counter);
        free(odds->workspace->links);
    }
    free(odds->workspace);
    free(odds->chances);
    *odds = (struct odds){0};
}

static bool is_fixed(struct series series)
{
    return series.low == series.high;
}

static struct series multiply(struct layout_counter *counter, struct series a, struct series b)
{
    const struct series product = layout_counter_allocate(counter, a.low + b.low, a.high + b.high);
    double *weights = counter->forward;
    for (size_t i = 0; i < series_length(a); i++) {
        for (size_t j = 0; j < series_length(b); j++) {
            weights[product.offset + i + j] += weights[a.offset + i] * weights[b.offset + j];
        }
    }
    counter->steps_left -= (long)(series_length(a) * series_length(b));
    if (counter->rescales) {
        counter->log_scale +=
            log(weights_rescale(weights + product.offset, series_length(product)));
    }
    return product;
}

/* Counts every component and multiplies them into `all`. */
static bool count_frontier(struct odds_workspace *work)
{
    struct layout_counter *counter = &work->counter;
    RESERVE(struct link, work->links, work->link_capacity, work->frontier.component_count);
    work->all = layout_counter_allocate(counter, 0, 0);
    counter->forward[work->all.offset] = 1;
    work->fixed_mines = 0;
    double fixed_weight = 1;
    for (size_t i = 0; i < work->frontier.component_count; i++) {
        struct link *link = &work->links[i];
        if (!layout_counter_count(counter, &work->frontier, work->frontier.components[i],
                                  &link->own)) {
            return false;
        }
        link->before = work->all;
        if (is_fixed(link->own)) {
            work->fixed_mines += link->own.low;
            fixed_weight *= counter->forward[link->own.offset];
        } else {
            work->all = multiply(counter, work->all, link->own);
        }
    }
    counter->log_scale += log(fixed_weight);
    return true;
}

static double log_choose(int n, int k)
{
    return lgamma(n + 1.0) - lgamma(k + 1.0) - lgamma(n - k + 1.0);
}

/*
 * Sets the backward weights of `all`: the ways to put the rest of the mines outside, relative to
 * the likeliest number of them, which it returns.
 */
static int weigh_outside(struct odds_workspace *work, int cells, int mines)
{
    const double tilt = work->counter.tilt;
    const int fewest = max_int(mines - work->all.high, 0);
    const int most = min_int(mines - work->all.low, cells);
    const int likeliest = clamp_int((int)((cells + 1) * tilt / (1 + tilt)), fewest, most);
    double *weights = work->counter.backward + work->all.offset;
    const int first = mines - work->all.low; /* the number outside that weights[0] stands for */
    double weight = 1;
    for (int m = likeliest; m <= most; m++) {
        weights[first - m] = weight + DBL_MIN;
        weight *= tilt * (cells - m) / (m + 1);
    }
    weight = 1;
    for (int m = likeliest; m >= fewest; m--) {
        weights[first - m] = weight + DBL_MIN;
        weight *= m / (tilt * (cells - m + 1));
    }
    weights_rescale(weights, series_length(work->all));
    return likeliest;
}

static struct balance balance_outside(struct odds *odds, int mines_left)
{
    struct odds_workspace *work = odds->workspace;
    const struct layout_counter *counter = &work->counter;
    const int mines = mines_left - work->fixed_mines;
    const int likeliest = weigh_outside(work, odds->outside_count, mines);
    const double *inside = counter->forward + work->all.offset;
    struct balance balance = {0};
    double mined = 0;
    double clear = 0;
    size_t favourite = 0;
    for (size_t i = 0; i < series_length(work->all); i++) {
        const double weight = inside[i] * counter->backward[work->all.offset + i];
        const int outside = mines - work->all.low - (int)i;
        balance.total += weight;
        mined += weight * outside;
        clear += weight * (odds->outside_count - outside);
        favourite = inside[i] > inside[favourite] ? i : favourite;
    }
    balance.wants_more = mines - likeliest > work->all.low + (int)favourite;
    if (balance.total > 0) {
        odds->outside_chance = odds->outside_count > 0 ? chance_of(mined, clear) : 0;
        odds->log_layouts = log(balance.total) + counter->log_scale +
                            log_choose(odds->outside_count, likeliest) +
                            (likeliest - mines_left) * log(counter->tilt);
    }
    return balance;
}

/* Splits the backward weights of a product between its two factors. */
static void divide(struct layout_counter *counter, struct series product, const struct link *link)
{
    const double *forward = counter->forward;
    double *backward = counter->backward;
    for (size_t i = 0; i < series_length(link->before); i++) {
        for (size_t j = 0; j < series_length(link->own); j++) {
            const double onward = backward[product.offset + i + j];
            backward[link->before.offset + i] += onward * forward[link->own.offset + j];
            backward[link->own.offset + j] += onward * forward[link->before.offset + i];
        }
    }
    if (counter->rescales) {
        weights_rescale(backward + link->before.offset, series_length(link->before));
        weights_rescale(backward + link->own.offset, series_length(link->own));
    }
}

static void share_out(struct odds *odds)
{
    struct odds_workspace *work = odds->workspace;
    struct series product = work->all;
    for (size_t i = work->frontier.component_count; i-- > 0;) {
        const struct link *link = &work->links[i];
        if (is_fixed(link->own)) {
            work->counter.backward[link->own.offset] = 1;
        } else {
            divide(&work->counter, product, link);
            product = link->before;
        }
        layout_counter_share(&work->counter, &work->frontier, work->frontier.components[i],
                             odds->chances);
    }
}

static enum accuracy count_with_tilt(struct odds *odds, int mines_left, double tilt,
                                     struct balance *balance)
{
    struct odds_workspace *work = odds->workspace;
    layout_counter_start(&work->counter, &work->frontier, tilt,
                         odds->frontier.count > PLAIN_CELL_LIMIT);
    if (!count_frontier(work)) {
        odds->broken = work->counter.broken;
        return odds->broken != NO_SPOT ? ODDS_IMPOSSIBLE : ODDS_ESTIMATED;
    }
    odds->least_mines = work->fixed_mines + work->all.low;
    odds->most_mines = work->fixed_mines + work->all.high + odds->outside_count;
    if (mines_left < odds->least_mines || mines_left > odds->most_mines) {
        return ODDS_IMPOSSIBLE;
    }
    layout_counter_turn(&work->counter);
    *balance = balance_outside(odds, mines_left);
    return balance->total > 0 ? ODDS_EXACT : ODDS_IMPOSSIBLE;
}

/* On a large frontier, starts from the density of mines and bisects until the tilt is sound. */
static enum accuracy count(struct odds *odds, const struct knowledge *knowledge)
{
    const int mines = knowledge->mines_left;
    struct balance balance = {0};
    if (odds->frontier.count <= PLAIN_CELL_LIMIT) {
        return count_with_tilt(odds, mines, 1, &balance);
    }
    double low = -LOG_TILT_LIMIT;
    double high = LOG_TILT_LIMIT;
    double log_tilt = log((double)max_int(mines, 1) / max_int(knowledge->unknown_left - mines, 1));
    for (int try = 0; try < TILT_TRIES; try++) {
        const enum accuracy accuracy = count_with_tilt(odds, mines, exp(log_tilt), &balance);
        if (accuracy != ODDS_EXACT || balance.total > least_sound_total) {
            return accuracy;
        }
        *(balance.wants_more ? &low : &high) = log_tilt;
        log_tilt = (low + high) / 2;
    }
    return ODDS_ESTIMATED;
}

static int impossible_clue(const struct knowledge *knowledge)
{
    for (int i = 0; i < knowledge->clues.count; i++) {
        if (!knowledge_is_possible(knowledge, knowledge->clues.spots[i])) {
            return knowledge->clues.spots[i];
        }
    }
    return knowledge->broken;
}

static void note_frontier(struct odds *odds, const struct knowledge *knowledge)
{
    odds->frontier = odds->workspace->frontier.cells;
    odds->outside_count = knowledge->unknown_left - odds->frontier.count;
}

enum accuracy odds_compute(struct odds *odds, const struct knowledge *knowledge, long step_limit)
{
    struct odds_workspace *work = odds->workspace;
    work->counter.steps_left = step_limit - (long)knowledge->clues.count * CLUE_STEPS;
    odds->broken = impossible_clue(knowledge);
    odds->accuracy = odds->broken != NO_SPOT ? ODDS_IMPOSSIBLE : ODDS_ESTIMATED;
    if (odds->broken == NO_SPOT && frontier_arrange(&work->frontier, knowledge)) {
        note_frontier(odds, knowledge);
        odds->accuracy = count(odds, knowledge);
    }
    if (odds->accuracy == ODDS_EXACT) {
        share_out(odds);
    } else if (odds->accuracy == ODDS_ESTIMATED) {
        frontier_list(&work->frontier, knowledge);
        note_frontier(odds, knowledge);
        struct estimate estimate = {&odds->frontier, odds->chances,
                                    .outside_count = odds->outside_count};
        estimate_odds(&estimate, knowledge);
        odds->outside_chance = estimate.outside_chance;
    }
    odds->steps = step_limit - work->counter.steps_left;
    return odds->accuracy;
}

bool odds_on_frontier(const struct odds *odds, int spot)
{
    return frontier_holds(&odds->workspace->frontier, spot);
}

double odds_chance(const struct odds *odds, const struct knowledge *knowledge, int spot)
{
    const enum fact fact = knowledge_fact(knowledge, spot);
    if (fact != FACT_UNKNOWN) {
        return fact == FACT_MINE;
    }
    return odds_on_frontier(odds, spot) ? odds->chances[spot] : odds->outside_chance;
}

static bool is_certain(double chance)
{
    return chance <= 0 || chance >= 1;
}

static void conclude(const struct odds *odds, struct knowledge *knowledge, int spot)
{
    const double chance = odds_chance(odds, knowledge, spot);
    if (knowledge_fact(knowledge, spot) == FACT_UNKNOWN && is_certain(chance)) {
        knowledge_prove(knowledge, spot, chance > 0 ? FACT_MINE : FACT_SAFE);
    }
}

int odds_conclude(const struct odds *odds, struct knowledge *knowledge)
{
    const int before = knowledge->unknown_left;
    if (odds->accuracy != ODDS_EXACT) {
        return 0;
    }
    for (int i = 0; i < odds->frontier.count; i++) {
        conclude(odds, knowledge, odds->frontier.spots[i]);
    }
    if (odds->outside_count > 0 && is_certain(odds->outside_chance)) {
        for (int spot = 0; spot < knowledge_spot_count(knowledge); spot++) {
            conclude(odds, knowledge, spot);
        }
    }
    return before - knowledge->unknown_left;
}

bool odds_explain(const struct odds *odds, const struct knowledge *knowledge, struct error *error)
{
    if (odds->broken != NO_SPOT) {
        const struct point at = knowledge_point(knowledge, odds->broken);
        return error_set(
            error,
            _("impossible position: the %d at %d,%d does not fit the cells and numbers around it"),
            knowledge->at[odds->broken].number, at.x, at.y);
    }
    const int proved = knowledge->mines - knowledge->mines_left;
    if (knowledge->mines_left < odds->least_mines) {
        return error_set(
            error,
            _("impossible position: the numbers need at least %d mines, but the total is %d"),
            proved + odds->least_mines, knowledge->mines);
    }
    if (knowledge->mines_left > odds->most_mines) {
        return error_set(
            error,
            _("impossible position: there is room for at most %d mines, but the total is %d"),
            proved + odds->most_mines, knowledge->mines);
    }
    return error_set(
        error, _("impossible position: no layout that fits the numbers has a total of %d mines"),
        knowledge->mines);
}
