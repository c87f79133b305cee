/*
 * Deals a board whose 3BV lies in a range. It deals at random for a while, so that a common range
 * is dealt fairly, and then moves mines towards the range. Work is counted as in no_guess.h.
 */
#ifndef MINES_SOLVER_RATED_DEAL_H
#define MINES_SOLVER_RATED_DEAL_H

#include <stdbool.h>

#include "base/random.h"
#include "mines/rules/deal.h"
#include "mines/rules/setup.h"
#include "mines/solver/dry_run.h"
#include "mines/solver/no_guess.h"

/* The header line that asks for it, as in "30-40". It does not change how a log plays. */
#define HEADER_BBBV "bbbv"

struct bbbv_range {
    int least;
    int most;
};

/* Reads untrusted text: "30-40", or one number. */
bool bbbv_range_parse(struct bbbv_range *range, const char *text, struct error *error);

struct rated_deal {
    struct bbbv_range range;
    enum dealing rule;
    struct point start;
    struct random random;
    struct minemap map; /* the result, once it is found */
    int bbbv;           /* of that map */
    int nearest;        /* to the range, of all that were tried */
    bool found;
    long tries;
    long steps;
    struct no_guess *solved; /* these two are for no-guess boards */
    struct dry_run dry_run;
};

/* For DEALING_NO_GUESS, the field must have passed no_guess_check. */
struct rated_deal *rated_deal_create(const struct mines_setup *field, enum dealing rule,
                                     struct bbbv_range range, struct random random);
void rated_deal_destroy(struct rated_deal *deal);

/* These three are as in no_guess.h. */
enum search rated_deal_advance(struct rated_deal *deal, long steps);
int rated_deal_percent(const struct rated_deal *deal);
bool rated_deal_result(const struct rated_deal *deal, struct minemap *map, struct error *error);

#endif
