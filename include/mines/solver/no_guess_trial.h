/* A layout on trial: the solver plays it from the start cell, opening only what it has proved. */
#ifndef MINES_SOLVER_NO_GUESS_TRIAL_H
#define MINES_SOLVER_NO_GUESS_TRIAL_H
#include <stdbool.h>
#include <stdint.h>

#include "base/geometry.h"
#include "mines/rules/minemap.h"
#include "mines/solver/knowledge.h"

struct trial {
    struct knowledge knowledge; /* the solver's side */
    bool *mined;                /* by spot */
    int8_t *numbers;            /* by spot */
    int mines;
    struct point start;
    int opened;
};

void trial_create(struct trial *trial, struct size size, struct point start);
void trial_free(struct trial *trial);

/* Takes a layout with no mine at the start. Call trial_restart next. */
void trial_load(struct trial *trial, const struct minemap *map);
struct minemap trial_map(const struct trial *trial);
/* Lays a mine or takes it away, without telling the solver. */
void trial_flip(struct trial *trial, int spot);

/* Covers every cell but the start. */
void trial_restart(struct trial *trial);
/* Opens a cell that quick deduction proves safe. False if there is none. */
bool trial_open_next(struct trial *trial);
bool trial_is_solved(const struct trial *trial);

#endif
