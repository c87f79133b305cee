/*
 * A game that starts in the middle, for a lesson or a pasted position. Its log opens with the
 * moves that set the position up, all at time 0.
 */
#ifndef MINES_RULES_STAGING_H
#define MINES_RULES_STAGING_H

#include <stdbool.h>

#include "core/seat.h"
#include "mines/rules/grid.h"
#include "mines/rules/minemap.h"

/* As seat_start, for an unranked header of `lines` and the field. `map` fits `sight`. */
bool staging_seat(struct seat *seat, const struct minemap *map, const struct sight *sight,
                  const struct header *lines, struct error *error);

/* Whether a move of this log only set its position up. */
bool staging_includes(const struct log *log, size_t move);

#endif
