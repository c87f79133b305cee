/* Rows that rise from the floor, full but for one hole. */
#ifndef TETRIS_RULES_GARBAGE_H
#define TETRIS_RULES_GARBAGE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/random.h"
#include "tetris/rules/well.h"

/* The holes of the rows to dig through. Their order for a seed must never change. */
struct holes {
    struct random random;
    int last; /* the column of the latest one */
};

struct holes holes_start(uint64_t seed);
/* Any column but that of the hole before. */
int holes_next(struct holes *holes);

/* Lifts the stack on to a new row. False if that pushed a block out of the top. */
bool garbage_raise(struct well *well, int hole);
/* The rows that hold any garbage. */
row_set garbage_rows(const struct well *well);

/* Fills up the three columns on either side. */
void garbage_build_walls(struct well *well);

/* The same, with three blocks between them to start a combo on. `shape` is any number from 0. */
void garbage_start_four_wide(struct well *well, int shape);

#endif
