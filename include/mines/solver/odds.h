/*
 * The chance of a mine in every covered cell, over all the layouts that fit the numbers and the
 * total of mines. Work is counted in steps, not in time, so the same input gives the same answer.
 */
#ifndef MINES_SOLVER_ODDS_H
#define MINES_SOLVER_ODDS_H

#include <stdbool.h>

#include "base/error.h"
#include "mines/solver/knowledge.h"

/* A step is a few nanoseconds and at most a few bytes. */
enum {
    ODDS_STEPS_QUICK = 2000000,      /* short enough to run between a key and its frame */
    ODDS_STEPS_THOROUGH = 100000000, /* for a command, which may take a second */
};

enum accuracy {
    ODDS_EXACT,      /* a chance is 0 or 1 if and only if the cell is certain */
    ODDS_ESTIMATED,  /* the steps ran out; only what `knowledge` has proved is certain */
    ODDS_IMPOSSIBLE, /* no layout fits: see odds_explain */
};

/* It keeps its memory from one use to the next. */
struct odds {
    enum accuracy accuracy;
    struct spot_list frontier; /* the unknown cells that touch a number */
    double *chances;           /* by spot, for those; read it with odds_chance */
    double outside_chance;     /* for each of the other unknown cells */
    int outside_count;
    double log_layouts; /* the natural logarithm of how many layouts fit, if exact */
    long steps;         /* taken by the last call */

    int broken;      /* if impossible: a number that cannot be satisfied, or NO_SPOT */
    int least_mines; /* if it is the total that does not fit: what the unknown cells can hold */
    int most_mines;
    struct odds_workspace *workspace;
};

/* For fields of the size of `knowledge`. */
void odds_create(struct odds *odds, const struct knowledge *knowledge);
void odds_free(struct odds *odds);

/* It is quickest after knowledge_deduce, but does not need it. Returns odds->accuracy. */
enum accuracy odds_compute(struct odds *odds, const struct knowledge *knowledge, long step_limit);

/* These take the knowledge that the odds were computed from. */

/* For any cell: 0 for an open one. */
double odds_chance(const struct odds *odds, const struct knowledge *knowledge, int spot);
bool odds_on_frontier(const struct odds *odds, int spot);
/* Adds the cells that exact odds make certain to `knowledge`, and returns how many. */
int odds_conclude(const struct odds *odds, struct knowledge *knowledge);
/* Names the contradiction in an impossible position, with cells counted from 0. Returns false. */
bool odds_explain(const struct odds *odds, const struct knowledge *knowledge, struct error *error);

#endif
