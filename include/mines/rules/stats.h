/* How hard a field was, and how well it was played. */
#ifndef MINES_RULES_STATS_H
#define MINES_RULES_STATS_H
#include "base/millis.h"
#include "mines/rules/minefield.h"

struct mines_stats {
    millis time;
    int bbbv; /* 3BV: the fewest left clicks that clear the field */
    int solved_bbbv;
    int openings;
    int islands;
    int zini;
    int clicks; /* of every kind, wasted ones too */
};

/* `field` must have been dealt. */
struct mines_stats mines_stats_of(const struct minefield *field);

/* Solved 3BV a second. False if no time has passed. */
bool mines_stats_speed(const struct mines_stats *stats, double *speed);
/* Solved 3BV a click, which chords can push over 1. False if there was no click. */
bool mines_stats_efficiency(const struct mines_stats *stats, double *efficiency);

#endif
