/* Digits and marks as smooth pictures. Each is drawn to fill the image's frame. */
#ifndef MINES_VIEW_SYMBOL_ART_H
#define MINES_VIEW_SYMBOL_ART_H

#include "mines/view/symbol.h"
#include "ui/image.h"

/* From 0 to 9. It keeps to the middle half of the frame's width. */
void symbol_art_digit(struct image *image, int digit, colour ink);
/* Any symbol before the faces. `second` is the ink of a flag's pole, or of the cross on it. */
void symbol_art_draw(struct image *image, enum symbol symbol, colour ink, colour second);

#endif
