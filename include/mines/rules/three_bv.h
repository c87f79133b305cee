/*
 * A dealt field cut into its 3BV units, each of which takes one left click: the openings, and the
 * lone numbers, which touch no opening.
 */
#ifndef MINES_RULES_THREE_BV_H
#define MINES_RULES_THREE_BV_H
#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"
#include "mines/rules/grid.h"
#include "mines/rules/minemap.h"

enum {
    NO_UNIT = -1
};

struct three_bv {
    struct size size;
    uint8_t *numbers; /* by cell: how many of its neighbours are mines */
    int *units;       /* by cell: NO_UNIT for a mine, and for a number on the rim of an opening */
    int unit_count;   /* the 3BV */
    int openings;     /* these units are numbered first */
    int islands;      /* groups of lone numbers that touch */
    int *reach;       /* unit after unit: its cells and their neighbours, each once */
    int *reach_starts;
};

struct cell_span {
    const int *cells;
    int count;
};

struct three_bv three_bv_make(const struct minemap *map);
void three_bv_free(struct three_bv *units);

/* A unit's own cells and all their neighbours: a chord on any of these would open it. */
struct cell_span three_bv_reach(const struct three_bv *units, int unit);
/* The cells that a click on the unit opens. */
struct cell_span three_bv_opened_by(const struct three_bv *units, int unit);
/* The solved 3BV. An opening counts once all of it is open, its rim too. */
int three_bv_solved(const struct three_bv *units, const struct sight *sight);

#endif
