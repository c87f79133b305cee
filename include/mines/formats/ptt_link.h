/*
 * The board in a link of PTTACGfans' ZiNi calculator or of LlamaSweeper: ?b=SIZE&m=MINES. SIZE is
 * 1, 2 or 3 for a level, or else WWHH. MINES has a digit of base 32 for every five cells, row by
 * row, highest bit first.
 */
#ifndef MINES_FORMATS_PTT_LINK_H
#define MINES_FORMATS_PTT_LINK_H
#include <stdbool.h>

#include "base/error.h"
#include "mines/formats/pasted.h"
#include "mines/rules/setup.h"

/* Whether a query with both parameters starts at `at`. */
bool ptt_link_starts(const char *at);
/* Reads the size and the map from such a place in untrusted text. The caller frees the setup. */
bool ptt_link_read(struct mines_setup *setup, const struct pasted *pasted, const char *at,
                   struct error *error);

#endif
