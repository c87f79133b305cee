/* What a player could have known when they guessed or hesitated, in words. */
#ifndef MINES_AIDS_EXPLAIN_MOMENT_H
#define MINES_AIDS_EXPLAIN_MOMENT_H

#include "mines/aids/explanation.h"
#include "mines/solver/forecast.h"
#include "mines/solver/review.h"

/* `before` is the position in which the moment's move was made, and `forecast` is of that. */
void explain_moment(const struct moment *moment, const struct sight *before,
                    const struct forecast *forecast, struct explanation *out);

#endif
