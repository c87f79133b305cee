/*
 * The steps that players know by sight, from one number to a row of four. They work on a sight in
 * which every flag is known to be right.
 */
#ifndef MINES_SOLVER_PATTERN_H
#define MINES_SOLVER_PATTERN_H

#include <stdbool.h>

#include "mines/rules/grid.h"

/* The simplest first. A 1-2-1 holds a 1-2, so it has to be looked for before that. */
enum pattern {
    PATTERN_ONE_NUMBER,
    PATTERN_ONE_ONE,
    PATTERN_ONE_TWO_ONE,
    PATTERN_ONE_TWO_TWO_ONE,
    PATTERN_ONE_TWO,
    PATTERN_REDUCTION, /* one of the four above, once flags are taken from the numbers */
    PATTERN_TWO_NUMBERS,
    PATTERN_SEVERAL_NUMBERS,
    PATTERN_COUNT, /* it needs the total of mines */
    PATTERN_NONE,
};

enum {
    PATTERN_NUMBER_LIMIT = 4
};

/* A number, less the flags around it. */
struct clue {
    struct point at;
    int needs;
    bool reduced;            /* it has a flag */
    struct neighbours cells; /* covered, and with no flag */
};

struct match {
    enum pattern pattern;
    enum pattern shape; /* the same, but for a reduction what it reduces to */
    /* A row is in its order. Of two numbers, the first touches the cell and the second does not. */
    struct point numbers[PATTERN_NUMBER_LIMIT];
    int count;
};

/* `at` is an open cell. */
struct clue clue_at(const struct sight *sight, struct point at);

/* The simplest match that shows `cell` to be mined, or safe. It may be PATTERN_NONE. */
struct match pattern_match(const struct sight *sight, struct point cell, bool mined);

/* The same, looking at one number at a time. */
struct match pattern_match_one(const struct sight *sight, struct point cell, bool mined);

/* For scripts and files: "one-number", "1-2-1", "counting". */
const char *pattern_name(enum pattern pattern);

#endif
