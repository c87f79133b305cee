/* Finds the guesses in a log, a slice at a time. A zeroed struct has none and is finished. */
#ifndef MINES_SOLVER_REVIEW_H
#define MINES_SOLVER_REVIEW_H
#include <stdbool.h>
#include <stddef.h>

#include "core/log.h"
#include "mines/rules/minefield.h"
#include "mines/solver/forecast.h"
#include "mines/solver/verdict.h"

struct reviewed_guess {
    size_t move;       /* its index in the log */
    struct point cell; /* the riskiest that it opened */
    struct verdict verdict;
};

struct review {
    const struct log *log;
    struct minefield *field; /* after `judged` moves; NULL once all are */
    size_t judged;
    struct forecast forecast; /* of some earlier position: what was safe then is safe still */
    struct reviewed_guess *guesses;
    size_t count;
    size_t capacity;
};

/* `log` has been checked, and outlives the review. */
void review_start(struct review *review, const struct log *log);
/* Asks the solver at most once. False if there is nothing more to do. */
bool review_continue(struct review *review);
void review_free(struct review *review);

/* How many of the guesses are among the first `moves` of the log. */
size_t review_count_before(const struct review *review, size_t moves);

#endif
