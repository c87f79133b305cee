/* The solver plays a layout from its start cell, opening only what it has proved. */
#ifndef MINES_SOLVER_REHEARSAL_H
#define MINES_SOLVER_REHEARSAL_H
#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"
#include "mines/rules/minemap.h"
#include "mines/solver/knowledge.h"

struct rehearsal {
    struct knowledge knowledge; /* the solver's side */
    bool *mined;                /* by spot */
    int8_t *numbers;            /* by spot */
    int mines;
    struct point start;
    int opened;
};

void rehearsal_create(struct rehearsal *rehearsal, struct size size, struct point start);
void rehearsal_free(struct rehearsal *rehearsal);

/* Takes a layout with no mine at the start. Call rehearsal_restart next. */
void rehearsal_load(struct rehearsal *rehearsal, const struct minemap *map);
struct minemap rehearsal_map(const struct rehearsal *rehearsal);
/* Lays a mine or takes it away, without telling the solver. */
void rehearsal_flip(struct rehearsal *rehearsal, int spot);

/* Covers every cell but the start. */
void rehearsal_restart(struct rehearsal *rehearsal);
/* Opens a cell that quick deduction proves safe. False if there is none. */
bool rehearsal_open_next(struct rehearsal *rehearsal);
bool rehearsal_is_solved(const struct rehearsal *rehearsal);

#endif
