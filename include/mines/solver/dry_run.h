/* The solver plays a layout from its start cell, opening only what it has proved. */
#ifndef MINES_SOLVER_DRY_RUN_H
#define MINES_SOLVER_DRY_RUN_H
#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"
#include "mines/rules/minemap.h"
#include "mines/solver/knowledge.h"

struct dry_run {
    struct knowledge knowledge; /* the solver's side */
    bool *mined;                /* by spot */
    int8_t *numbers;            /* by spot */
    int mines;
    struct point start;
    int opened;
};

void dry_run_create(struct dry_run *dry_run, struct size size, struct point start);
void dry_run_free(struct dry_run *dry_run);

/* Takes a layout with no mine at the start. Call dry_run_restart next. */
void dry_run_load(struct dry_run *dry_run, const struct minemap *map);
struct minemap dry_run_map(const struct dry_run *dry_run);
/* Lays a mine or takes it away, without telling the solver. */
void dry_run_flip(struct dry_run *dry_run, int spot);

/* Covers every cell but the start. */
void dry_run_restart(struct dry_run *dry_run);
/* Opens a cell that quick deduction proves safe. False if there is none. */
bool dry_run_open_next(struct dry_run *dry_run);
bool dry_run_is_solved(const struct dry_run *dry_run);

#endif
