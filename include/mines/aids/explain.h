/* The solver's findings in words. */
#ifndef MINES_AIDS_EXPLAIN_H
#define MINES_AIDS_EXPLAIN_H
#include <stdbool.h>

#include "base/buffer.h"
#include "mines/rules/grid.h"
#include "mines/solver/next_move.h"
#include "mines/solver/proof.h"
#include "mines/solver/verdict.h"

enum {
    PERCENTAGE_SIZE = 32
};

struct percentage {
    char text[PERCENTAGE_SIZE];
};

/* "12.5%", or "about 13%" for an estimate. */
struct percentage explain_chance(double chance, bool exact);

/* What to do, in a few words. */
void explain_move(const struct next_move *move, struct buffer *out);
/* Why, as a sentence to follow that. */
void explain_reason(const struct next_move *move, const struct proof *proof,
                    const struct sight *sight, struct buffer *out);
/* For a guess. */
void explain_verdict(const struct verdict *verdict, struct buffer *out);

#endif
