/* Odds and guesses in words. */
#ifndef MINES_AIDS_EXPLAIN_H
#define MINES_AIDS_EXPLAIN_H
#include <stdbool.h>

#include "base/buffer.h"
#include "mines/rules/grid.h"
#include "mines/solver/guess_verdict.h"
#include "mines/solver/next_move.h"

enum {
    PERCENTAGE_SIZE = 32
};

struct percentage {
    char text[PERCENTAGE_SIZE];
};

/* "12.5%", or "about 13%" for an estimate. */
struct percentage explain_chance(double chance, bool exact);

void explain_guess(const struct next_move *move, struct buffer *out);

/* Whether its risk reads as any more than that of the safest cell. */
bool explain_is_riskier(const struct guess_verdict *verdict);

/* For a guess. The caller shows `safe_mark` on the verdict's safest cell. */
void explain_verdict(const struct guess_verdict *verdict, const char *safe_mark,
                     struct buffer *out);

#endif
