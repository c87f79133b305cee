/*
 * What a log's header says about the field:
 *
 *     width 4
 *     height 3
 *     mines 2
 *     layout 810     the mine map; absent until it has been dealt
 *     start 3,0      a cell that is open before the first move; optional
 */
#ifndef MINES_RULES_SETUP_H
#define MINES_RULES_SETUP_H

#include <stdbool.h>

#include "base/error.h"
#include "base/geometry.h"
#include "core/header.h"
#include "mines/rules/minemap.h"

#define HEADER_WIDTH "width"
#define HEADER_HEIGHT "height"
#define HEADER_MINES "mines"
#define HEADER_LAYOUT "layout"
#define HEADER_START "start"
/* In a race: the ms for which a mine stops the player, instead of ending the game. */
#define HEADER_PENALTY "penalty"

struct mines_setup {
    struct size size;
    int mines;
    struct minemap map; /* owned; zeroed if it has not been dealt */
    bool has_start;
    struct point start;
    int penalty;
};

/* Refuses a side shorter than `least` or longer than GRID_SIDE_LIMIT. */
bool mines_check_sides(struct size size, int least, struct error *error);
/* Refuses a count that leaves no cell safe. */
bool mines_check_count(struct size size, int mines, struct error *error);
/* Refuses a setup whose parts disagree. Its sides must be in range. */
bool mines_setup_check(const struct mines_setup *setup, struct error *error);

/* Reads an untrusted header. On failure there is nothing to free. */
bool mines_setup_read(struct mines_setup *setup, const struct header *header, struct error *error);
/* Replaces all that `header` says about the field. */
void mines_setup_write(const struct mines_setup *setup, struct header *header);
void mines_setup_free(struct mines_setup *setup);

/* Reads two numbers around a `separator`, in either case, as in "9x9" or "4,4", and steps past. */
bool mines_scan_pair(const char **text, char separator, int *first, int *second);

#endif
