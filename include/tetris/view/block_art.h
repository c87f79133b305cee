/* The pictures of squares: glossy blocks, riveted garbage, and the outlines of ghosts and hints. */
#ifndef TETRIS_VIEW_BLOCK_ART_H
#define TETRIS_VIEW_BLOCK_ART_H

#include "tetris/view/square.h"
#include "ui/sprite.h"

struct block_art {
    struct square square; /* its glow is not used */
    colour base;
    colour paper; /* around its corners, and all of a square that is clear */
};

struct sprite block_art_sprite(struct block_art art);
/*
 * Two squares, one over the other, which share the middle one of three rows. If one is clear, the
 * sprite is for two rows, without the row that that square has to itself.
 */
struct sprite block_art_pair(struct block_art upper, struct block_art lower);

#endif
