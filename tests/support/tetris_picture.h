/*
 * Wells as text, for tests: rows from the top down, joined by '/', the last one on the floor.
 * '.' is empty, a capital is a block of that piece, and '*' is a cell of the falling piece.
 */
#ifndef SUPPORT_TETRIS_PICTURE_H
#define SUPPORT_TETRIS_PICTURE_H

#include "tetris/rules/state.h"

struct picture {
    char text[WELL_ROWS * (WELL_WIDTH + 1) + 1];
};

enum block picture_block(char letter);
struct well picture_read(const char *rows);
/* From the highest row that holds anything. `piece` may be NULL. */
struct picture picture_of(const struct well *well, const struct piece *piece);

/* A running classic game on this well, with a piece of this kind just entered. */
struct tetris picture_game(const char *rows, enum block kind);

#endif
