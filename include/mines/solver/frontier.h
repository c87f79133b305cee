/*
 * The unknown cells that touch a number, arranged for counting. Cells that touch the same numbers
 * are interchangeable and form a box. Boxes joined by numbers form a component, and are ordered so
 * that few numbers are half done at any point.
 */
#ifndef MINES_SOLVER_FRONTIER_H
#define MINES_SOLVER_FRONTIER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "mines/solver/knowledge.h"

/* A number holds a slot from its first box to its last. */
enum {
    SLOT_LIMIT = 32
};

/* One of the numbers that a box touches. */
struct touch {
    uint8_t slot;
    int8_t missing; /* mines that it needs in all */
    int8_t room;    /* its cells in later boxes */
};

struct box {
    int first_cell; /* in frontier.cells */
    int size;
    int clue; /* one of its numbers, to blame for a contradiction */
    int touch_count;
    struct touch touches[NEIGHBOUR_LIMIT];
};

struct component {
    size_t first_box;
    size_t end_box;
};

struct frontier {
    struct spot_list cells;
    struct box *boxes;
    size_t box_count;
    size_t box_capacity;
    struct component *components;
    size_t component_count;
    size_t component_capacity;
    struct use *uses; /* by spot */
    unsigned round;
};

void frontier_create(struct frontier *frontier, const struct knowledge *knowledge);
void frontier_free(struct frontier *frontier);

/* False if a component needs more slots than there are. */
bool frontier_arrange(struct frontier *frontier, const struct knowledge *knowledge);
/* Only lists the cells, which cannot fail. */
void frontier_list(struct frontier *frontier, const struct knowledge *knowledge);
/* Whether an unknown cell is among them. */
bool frontier_holds(const struct frontier *frontier, int spot);

#endif
