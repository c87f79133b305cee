/* Fits RGB colours to a terminal's palette. The palette itself is never changed. */
#ifndef TERM_PALETTE_H
#define TERM_PALETTE_H

#include "ui/style.h"

enum {
    PALETTE_DEFAULT = -1,
    PALETTE_BASIC = 8,
    PALETTE_INDEXED = 256,
    PALETTE_DIRECT = 1 << 24
};

struct palette {
    int colours;  /* how many the terminal has; 0 for none */
    int reserved; /* with direct colour, how many low numbers are still palette entries */
};

/* A style in the terminal's own colour numbers. */
struct pen {
    int ink;
    int paper;
    unsigned attributes;
};

/* Ink and paper that differ stay different, however few colours there are. */
struct pen palette_fit(struct palette palette, struct style style);
/* The entry of the 256 that is `value` and no mere likeness, or PALETTE_DEFAULT. */
int palette_exact_entry(colour value);

#endif
