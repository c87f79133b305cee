/* Lays mines at random. Logs hold the result, so the method is free to change. */
#ifndef MINES_RULES_DEAL_H
#define MINES_RULES_DEAL_H

#include "base/geometry.h"
#include "base/random.h"
#include "mines/rules/dealing.h"
#include "mines/rules/minemap.h"

/* Every map with no mine at `safe` is equally likely. There must be fewer mines than cells. */
struct minemap deal_safe(struct size size, int mines, struct point safe, struct random *random);
/* Likewise with no mine around `safe` either, or with as few there as the field has room for. */
struct minemap deal_opening(struct size size, int mines, struct point safe, struct random *random);
/* One of those two. No-guess boards need the solver: see mines/solver/no_guess.h. */
struct minemap deal_by_rule(enum dealing rule, struct size size, int mines, struct point safe,
                            struct random *random);

#endif
