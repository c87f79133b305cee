/*
 * Exact colours on a terminal whose terminfo entry admits to only 256. Curses is given the numbers
 * of slots in place of palette entries, and each slot's RGB is put back into what curses writes.
 * A zeroed struct has every slot free.
 */
#ifndef TERM_TRUE_COLOUR_H
#define TERM_TRUE_COLOUR_H

#include <stdbool.h>

#include "base/buffer.h"
#include "term/palette.h"
#include "ui/canvas.h"

struct true_colours {
    colour values[PALETTE_INDEXED];
    bool taken[PALETTE_INDEXED];
    int count;
};

/* Whether `sequence` selects a palette entry in the way that true_colours_restore looks for. */
bool true_colours_understand(const char *sequence);

/* The slot of `value`, or the nearest if none is free. The default has PALETTE_DEFAULT. */
int true_colours_slot(struct true_colours *colours, colour value);
/* Before a frame: if slots are running out, frees those that `shown` has no use for. */
void true_colours_tidy(struct true_colours *colours, const struct canvas *shown);
/* Rewrites `text` with the colour of each slot that it selects. */
void true_colours_restore(const struct true_colours *colours, struct buffer *text);

#endif
