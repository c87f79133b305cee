/*
 * Deals a board that logic can finish from a start cell, which opens an area. Whatever it returns,
 * the solver has just played from that cell to the end without a guess.
 *
 * At ordinary densities it deals until a board passes, so all such boards are equally likely. On a
 * field too dense or too large for that, it moves mines where the solver sticks.
 *
 * Work is counted in the steps of odds.h, not in time: a seed gives the same board on any machine,
 * however the work is sliced.
 */
#ifndef MINES_SOLVER_NO_GUESS_H
#define MINES_SOLVER_NO_GUESS_H
#include <stdbool.h>

#include "base/error.h"
#include "base/geometry.h"
#include "base/random.h"
#include "mines/rules/minemap.h"

enum {
    NO_GUESS_STEP_LIMIT = 250000000 /* it gives up here, after less than a second */
};

enum search {
    SEARCH_RUNNING,
    SEARCH_FOUND,
    SEARCH_FAILED,
};

struct no_guess;

/* Refuses mines that leave no room for an opening around every cell that might be the start. */
bool no_guess_check(struct size size, int mines, struct error *error);

/* The field must have passed no_guess_check. */
struct no_guess *no_guess_create(struct size size, int mines, struct point start,
                                 struct random random);
void no_guess_destroy(struct no_guess *search);

/* Works for about `steps` more. With NO_GUESS_STEP_LIMIT it works to the end. */
enum search no_guess_advance(struct no_guess *search, long steps);
/* How much of NO_GUESS_STEP_LIMIT has been spent, from 0 to 100. */
int no_guess_percent(const struct no_guess *search);
/* Once the search is over: a new map for the caller to free, or why there is none. */
bool no_guess_result(const struct no_guess *search, struct minemap *map, struct error *error);
/* Whether it has had to give up dealing at random, and move mines. */
bool no_guess_is_repairing(const struct no_guess *search);

#endif
