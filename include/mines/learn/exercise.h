/* A position with something to do in it. */
#ifndef MINES_LEARN_EXERCISE_H
#define MINES_LEARN_EXERCISE_H

#include <stdbool.h>

#include "core/seat.h"
#include "mines/rules/grid.h"
#include "mines/rules/minemap.h"
#include "mines/solver/pattern.h"

/* The header line that tells the seat of an exercise from that of a game. */
#define HEADER_EXERCISE "exercise"

enum goal {
    GOAL_READ, /* nothing */
    GOAL_SHOW, /* nothing: the next step is explained */
    GOAL_STEP, /* any sure move */
    GOAL_OPEN,
    GOAL_FLAG,
    GOAL_CHORD,
    GOAL_UNFLAG, /* take a wrong flag off */
    GOAL_CLEAR,
    GOAL_GUESS,  /* open one of the least risky cells */
    GOAL_SETTLE, /* open or flag the marked cell */
};

/* A zeroed struct is safe to free. */
struct exercise {
    enum goal goal;
    enum pattern pattern; /* the idea that it needs */
    struct minemap map;
    struct sight sight;
    bool marked; /* one cell is pointed out */
    struct point mark;
};

/* One of eight ways to turn and mirror a field: any set of these. */
enum symmetry {
    MIRROR_COLUMNS = 1 << 0,
    MIRROR_ROWS = 1 << 1,
    SWAP_SIDES = 1 << 2,
    SYMMETRY_COUNT = 1 << 3
};

/* The part of a position within `window`, with its numbers counted again. It has no goal yet. */
struct exercise exercise_cut(const struct minemap *map, const struct sight *sight,
                             struct rect window);

struct exercise exercise_turned(const struct exercise *exercise, unsigned symmetry);

/* Sets each open cell to the number that the map gives it. */
void exercise_count(struct exercise *exercise);

struct seat exercise_seat(const struct exercise *exercise);
bool exercise_is_at(const struct seat *seat);

void exercise_free(struct exercise *exercise);

#endif
