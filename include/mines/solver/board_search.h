/*
 * Any of the ways to lay mines that may take long, behind one set of calls, which are as in
 * no_guess.h.
 */
#ifndef MINES_SOLVER_BOARD_SEARCH_H
#define MINES_SOLVER_BOARD_SEARCH_H

#include "mines/solver/fitting.h"
#include "mines/solver/no_guess.h"
#include "mines/solver/rated_deal.h"

/* One of these is set. */
struct board_search {
    struct no_guess *no_guess;
    struct rated_deal *rated;
    struct fitting *fitting;
};

/* Whether the header asks for more than deal_by_rule can give. */
bool board_search_is_needed(const struct header *header);

/* For such a header, from the start cell of `field`. It refuses what plainly cannot be dealt. */
bool board_search_start(struct board_search *search, const struct header *header,
                        const struct mines_setup *field, struct random random, struct error *error);

enum search board_search_advance(struct board_search search, long steps);
int board_search_percent(struct board_search search);
bool board_search_result(struct board_search search, struct minemap *map, struct error *error);
void board_search_end(struct board_search search);

#endif
