/* cmines in a room: a race on one no-guess board, from one opening. */
#ifndef MINES_CONTEST_H
#define MINES_CONTEST_H

#include "room/contest.h"

enum {
    RACE_PENALTY = 5000,    /* ms for a mine */
    RACE_CELL_LIMIT = 2500, /* so that the layout fits in a line of the protocol */
};

extern const struct contest mines_contest;

/* Adds the no-guess layout and the opening that the header's seed gives. */
bool mines_deal_for_all(struct header *header, struct error *error);

#endif
