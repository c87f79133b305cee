/*
 * Moves the mines of a dry run so that the solver can go on where it sticks. A move may undo an
 * earlier deduction, so a pass with any repair in it proves nothing: it must be played again.
 */
#ifndef MINES_SOLVER_NO_GUESS_REPAIR_H
#define MINES_SOLVER_NO_GUESS_REPAIR_H
#include <stdbool.h>

#include "base/random.h"
#include "mines/solver/dry_run.h"
#include "mines/solver/knowledge.h"

struct repair {
    struct dry_run *dry_run;
    struct random *random;
    int mines; /* the dry run may have more or fewer until the pass ends */
    int count; /* of repairs in this pass */
    /* The unknown cells that touch no number, and some that used not to. */
    struct spot_list hidden_mines;
    struct spot_list hidden_gaps;
    struct spot_list scratch;
};

/* `dry_run` and `random` must outlive it. */
void repair_create(struct repair *repair, struct dry_run *dry_run, int mines,
                   struct random *random);
void repair_free(struct repair *repair);

/* Makes the unknown cells around one number all mines or all safe. False if no number has any. */
bool repair_number(struct repair *repair);
/* Opens ways to walled-in safe cells, and restores the count. Restart the dry run next. */
void repair_end_pass(struct repair *repair);

#endif
