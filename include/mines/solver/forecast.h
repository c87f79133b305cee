/* What the solver makes of a position, cell by cell, for those who show it to a player. */
#ifndef MINES_SOLVER_FORECAST_H
#define MINES_SOLVER_FORECAST_H
#include <stdbool.h>

#include "base/geometry.h"
#include "mines/rules/sight.h"

/* A zeroed struct is safe to free. */
struct forecast {
    struct size size;
    double *chances; /* of a mine, for each cell: 0 or 1 only if that is proved */
    bool exact;      /* if not, the other chances are estimates, and more may be provable */
};

/* `sight` comes from a real game, so some layout fits it. */
struct forecast forecast_take(const struct sight *sight);
/* For a field whose mines will be laid around the first click. */
struct forecast forecast_all_safe(struct size size);
void forecast_free(struct forecast *forecast);

double forecast_chance(const struct forecast *forecast, struct point cell);
bool chance_is_safe(double chance);
bool chance_is_mine(double chance);

bool touches_number(const struct sight *sight, struct point cell);
/* The square of the distance, which is all that it takes to find the nearest cell. */
int cell_distance(struct point a, struct point b);

#endif
