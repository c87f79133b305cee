/* How hard a field was, and how well it was played. */
#ifndef MINES_RULES_FIGURES_H
#define MINES_RULES_FIGURES_H
#include "base/millis.h"
#include "mines/rules/minefield.h"

struct mines_figures {
    millis time;
    int bbbv; /* 3BV: the fewest left clicks that clear the field */
    int solved_bbbv;
    int openings;
    int islands;
    int zini;
    int clicks; /* of every kind, wasted ones too */
};

/* `field` must have been dealt. */
struct mines_figures mines_figures_of(const struct minefield *field);

/* Solved 3BV a second. False if no time has passed. */
bool mines_figures_speed(const struct mines_figures *figures, double *speed);
/* Solved 3BV a click, which chords can push over 1. False if there was no click. */
bool mines_figures_efficiency(const struct mines_figures *figures, double *efficiency);

#endif
