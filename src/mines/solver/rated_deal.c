#include "mines/solver/rated_deal.h"

#include <stdlib.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "mines/rules/three_bv.h"

enum {
    STEPS_PER_CELL = 16, /* for counting the 3BV once */
    STEPS_PER_TRY = 200,
    FAIR_TRIES = 400, /* or fewer, if they would take more than... */
    FAIR_STEPS = NO_GUESS_STEP_LIMIT / 10,
    SOLVED_TRIES = 40,     /* no-guess boards from the usual search, before mines are moved */
    DISTANCE_PER_MOVE = 4, /* far from the range, several mines move at once */
    SETBACK_ODDS = 300,    /* one move in so many stands though it is worse, to leave a dead end */
};

bool bbbv_range_parse(struct bbbv_range *range, const char *text, struct error *error)
{
    const char *rest = text;
    if (number_parse_int(text, 1, GRID_CELL_LIMIT, &range->least)) {
        range->most = range->least;
    } else if (!mines_scan_pair(&rest, '-', &range->least, &range->most) || *rest != '\0' ||
               range->least > range->most) {
        return error_set(error, _("\"%.40s\" is not a range such as 30-40"), text);
    }
    return true;
}

static int distance_of(struct bbbv_range range, int bbbv)
{
    return max_int(0, max_int(range.least - bbbv, bbbv - range.most));
}

static int rate(struct rated_deal *deal, const struct minemap *map)
{
    struct three_bv units = three_bv_make(map);
    const int bbbv = units.unit_count;
    three_bv_free(&units);
    deal->steps += STEPS_PER_TRY + (long)STEPS_PER_CELL * grid_area(map->size);
    if (deal->tries++ == 0 ||
        distance_of(deal->range, bbbv) < distance_of(deal->range, deal->nearest)) {
        deal->nearest = bbbv;
    }
    return bbbv;
}

static void deal_afresh(struct rated_deal *deal, struct size size, int mines)
{
    minemap_free(&deal->map);
    deal->map = deal_by_rule(deal->rule == DEALING_SAFE ? DEALING_SAFE : DEALING_OPENING, size,
                             mines, deal->start, &deal->random);
    deal->bbbv = rate(deal, &deal->map);
}

struct rated_deal *rated_deal_create(const struct mines_setup *field, enum dealing rule,
                                     struct bbbv_range range, struct random random)
{
    struct rated_deal *deal =
        NEW_WITH(struct rated_deal, range, rule, field->start, .random = random);
    dry_run_create(&deal->dry_run, field->size, field->start);
    deal_afresh(deal, field->size, field->mines);
    return deal;
}

void rated_deal_destroy(struct rated_deal *deal)
{
    if (deal->solved != NULL) {
        no_guess_destroy(deal->solved);
    }
    dry_run_free(&deal->dry_run);
    minemap_free(&deal->map);
    free(deal);
}

/* A cell that is mined, or is not, at or after a random one. */
static int pick(struct rated_deal *deal, const struct minemap *map, bool mined)
{
    const int area = grid_area(map->size);
    int cell = random_below(&deal->random, area);
    while (map->mined[cell] != mined) {
        cell = (cell + 1) % area;
    }
    return cell;
}

static void move_mines(struct rated_deal *deal)
{
    const int distance = distance_of(deal->range, deal->bbbv);
    const int moves =
        1 + random_below(&deal->random, 1 + min_int(distance, deal->map.mines) / DISTANCE_PER_MOVE);
    struct minemap moved = minemap_copy(&deal->map);
    for (int i = 0; i < moves; i++) {
        const int to = pick(deal, &moved, false);
        const struct point at = grid_point(moved.size, to);
        if (deal->rule == DEALING_SAFE ? !point_equal(at, deal->start)
                                       : !grid_touches(at, deal->start)) {
            moved.mined[pick(deal, &moved, true)] = false;
            moved.mined[to] = true;
        }
    }
    const int bbbv = rate(deal, &moved);
    if (distance_of(deal->range, bbbv) <= distance ||
        random_below(&deal->random, SETBACK_ODDS) == 0) {
        minemap_free(&deal->map);
        deal->map = moved;
        deal->bbbv = bbbv;
    } else {
        minemap_free(&moved);
    }
}

static bool is_acceptable(struct rated_deal *deal)
{
    if (deal->rule != DEALING_NO_GUESS) {
        return true;
    }
    dry_run_load(&deal->dry_run, &deal->map);
    dry_run_restart(&deal->dry_run);
    while (dry_run_open_next(&deal->dry_run)) {
        deal->steps += STEPS_PER_CELL;
    }
    deal->steps += (long)STEPS_PER_CELL * grid_area(deal->map.size);
    return dry_run_is_solved(&deal->dry_run);
}

/* The usual search reaches dense boards that chance never would, but cannot aim at a range. */
static void try_solved_board(struct rated_deal *deal, long steps)
{
    struct error ignored;
    struct minemap map;
    if (deal->solved == NULL) {
        deal->solved = no_guess_create(deal->map.size, deal->map.mines, deal->start,
                                       random_seeded(random_next(&deal->random), 0));
    }
    const int before = no_guess_percent(deal->solved);
    const enum search state =
        no_guess_advance(deal->solved, steps < FAIR_STEPS ? steps : FAIR_STEPS);
    deal->steps +=
        (long)(no_guess_percent(deal->solved) - before) * (NO_GUESS_STEP_LIMIT / PERCENT);
    if (state == SEARCH_RUNNING) {
        return;
    }
    if (no_guess_result(deal->solved, &map, &ignored)) {
        minemap_free(&deal->map);
        deal->map = map;
        deal->bbbv = rate(deal, &map);
        deal->found = distance_of(deal->range, deal->bbbv) == 0;
    }
    no_guess_destroy(deal->solved);
    deal->solved = NULL;
}

enum search rated_deal_advance(struct rated_deal *deal, long steps)
{
    const long end = deal->steps + steps;
    while (deal->rule == DEALING_NO_GUESS && !deal->found && deal->tries <= SOLVED_TRIES &&
           deal->steps < NO_GUESS_STEP_LIMIT / 2) {
        try_solved_board(deal, steps);
        if (steps < NO_GUESS_STEP_LIMIT && !deal->found) {
            return SEARCH_RUNNING;
        }
    }
    while (deal->found || deal->steps < NO_GUESS_STEP_LIMIT) {
        const bool in_range = distance_of(deal->range, deal->bbbv) == 0;
        if (deal->found || (in_range && is_acceptable(deal))) {
            deal->found = true;
            return SEARCH_FOUND;
        }
        if (in_range || (deal->tries < FAIR_TRIES && deal->steps < FAIR_STEPS)) {
            deal_afresh(deal, deal->map.size, deal->map.mines);
        } else {
            move_mines(deal);
        }
        if (deal->steps >= end && deal->steps < NO_GUESS_STEP_LIMIT) {
            return SEARCH_RUNNING;
        }
    }
    return SEARCH_FAILED;
}

int rated_deal_percent(const struct rated_deal *deal)
{
    return min_int((int)(deal->steps / (NO_GUESS_STEP_LIMIT / PERCENT)), PERCENT);
}

bool rated_deal_result(const struct rated_deal *deal, struct minemap *map, struct error *error)
{
    const struct bbbv_range range = deal->range;
    if (deal->found) {
        *map = minemap_copy(&deal->map);
        return true;
    }
    if (distance_of(range, deal->nearest) == 0) {
        return error_set(error, _("found no board with a 3BV of %d-%d that needs no guess"),
                         range.least, range.most);
    }
    return error_set(error, _("found no board with a 3BV of %d-%d; the nearest had %d"),
                     range.least, range.most, deal->nearest);
}
