/*
 * Curses restates the whole pen at each change, and resets it after each frame. This filter keeps
 * the terminal's real pen, and sends only the difference, just before something is drawn with it.
 * The picture stays the same; a blank may get another ink, which cannot be seen.
 */
#ifndef TERM_PEN_FILTER_H
#define TERM_PEN_FILTER_H
#include <stdbool.h>

#include "base/buffer.h"

enum {
    PEN_COLOUR_SIZE = 24
};

/* The colours are the SGR parameters that select them, such as "38;5;16"; empty is the default. */
struct pen_state {
    unsigned attributes; /* bit N is set by SGR N */
    char ink[PEN_COLOUR_SIZE];
    char paper[PEN_COLOUR_SIZE];
};

/* A zeroed struct knows nothing of the terminal's pen, and starts by resetting it. */
struct pen_filter {
    bool selective; /* the terminal can turn off one attribute, which a VT100 cannot */
    bool bypassed;  /* everything passes unchanged; a strange SGR sets this for good */
    bool exact;     /* blanks get their own ink too, since a visible cursor may take its colour */
    bool known;     /* whether `real` holds */
    bool usual_characters; /* the ASCII set is known to be selected */
    struct pen_state real;
    struct pen_state wanted;
};

/* Appends the equivalent of `input`, which must not end within a sequence. */
void pen_filter_pass(struct pen_filter *filter, const struct buffer *input, struct buffer *out);
/* For when something else may have written to the terminal. */
void pen_filter_forget(struct pen_filter *filter);

#endif
