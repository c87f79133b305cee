/* Lays mines at random. Logs hold the result, so the method is free to change. */
#ifndef MINES_RULES_DEAL_H
#define MINES_RULES_DEAL_H

#include <stdbool.h>

#include "base/geometry.h"
#include "base/random.h"
#include "core/header.h"
#include "core/log.h"
#include "core/parameter.h"
#include "mines/rules/minemap.h"

/*
 * What the dealer promises about the first click. The header line "dealing" holds it. It does not
 * change how a log plays, since a log holds the layout, but it decides which games compete.
 */
enum dealing {
    DEALING_SAFE,     /* it is no mine */
    DEALING_OPENING,  /* nor are its neighbours */
    DEALING_NO_GUESS, /* it opens an area, and logic does the rest */
};

extern const struct parameter dealing_parameter;

/* DEALING_SAFE unless the header names another. */
enum dealing dealing_of(const struct header *header);

/* Every map with no mine at `safe` is equally likely. There must be fewer mines than cells. */
struct minemap deal_safe(struct size size, int mines, struct point safe, struct random *random);
/* Likewise with no mine around `safe` either, or with as few there as the field has room for. */
struct minemap deal_opening(struct size size, int mines, struct point safe, struct random *random);
/* One of those two. No-guess boards need the solver: see mines/solver/no_guess.h. */
struct minemap deal_by_rule(enum dealing rule, struct size size, int mines, struct point safe,
                            struct random *random);

/* Finds the first cell that a click opened, for a click on a flag opens nothing. */
bool mines_first_click(const struct log *log, struct size size, struct point *at);

#endif
