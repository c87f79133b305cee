/* Images as sixels, DEC's format of six pixels to a character. */
#ifndef TERM_SIXEL_H
#define TERM_SIXEL_H

#include "base/buffer.h"
#include "ui/image.h"

enum {
    SIXEL_COLOURS = 256 /* the registers that every terminal has */
};

/*
 * Appends the string that draws `image` at the cursor. Where the cursor ends up differs between
 * terminals. In an image of too many colours, those that are nearly alike become one.
 */
void sixel_encode(const struct image *image, struct buffer *out);

#endif
