/* Digits and marks in block glyphs, which fill a tile of three rows or more. A flag needs two. */
#ifndef MINES_VIEW_BLOCK_ART_H
#define MINES_VIEW_BLOCK_ART_H

#include <stdbool.h>

#include "base/geometry.h"
#include "mines/view/symbol.h"
#include "ui/canvas.h"

struct block_inks {
    colour ink;
    colour paper;
    colour pole;     /* of a flag */
    colour top_edge; /* of the tile, which shows above a flag */
    unsigned attributes;
};

bool block_art_exists(enum symbol symbol, int tile_rows);
/* Leaves the cells that it has no ink in, and the tile's last column. */
void block_art_draw(struct canvas *canvas, struct rect tile, enum symbol symbol,
                    struct block_inks inks);

#endif
