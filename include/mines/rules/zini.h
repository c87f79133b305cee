/*
 * ZiNi: the clicks of a greedy player who knows the mines, and flags and chords wherever that costs
 * no more than plain clicks. It estimates the fewest clicks that clear a field.
 */
#ifndef MINES_RULES_ZINI_H
#define MINES_RULES_ZINI_H
#include "mines/rules/minemap.h"

/* Ties go to the first cell by columns, as in the community's replay analyser. */
int zini_count(const struct minemap *map);

#endif
