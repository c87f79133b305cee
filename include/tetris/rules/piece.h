/* The seven pieces and their shapes. Throughout the rules x counts to the right and y counts up. */
#ifndef TETRIS_RULES_PIECE_H
#define TETRIS_RULES_PIECE_H

#include <stdbool.h>

#include "base/geometry.h"

/* What fills a cell. Digests store these numbers, so a new one goes at the end. */
enum block {
    BLOCK_NONE,
    BLOCK_I,
    BLOCK_O,
    BLOCK_T,
    BLOCK_S,
    BLOCK_Z,
    BLOCK_J,
    BLOCK_L,
    BLOCK_GARBAGE,
};

/* Clockwise from the way a piece appears. */
enum facing {
    FACING_SPAWN,
    FACING_RIGHT,
    FACING_BACK,
    FACING_LEFT,
};

enum {
    PIECE_KINDS = 7,
    PIECE_CELLS = 4,
    FACING_COUNT = 4,
};

struct piece {
    enum block kind;
    enum facing facing;
    struct point box; /* the bottom left of the square that it turns in; may be outside the well */
};

struct piece_cells {
    struct point at[PIECE_CELLS];
};

/* The side of the square that this kind turns in. */
int piece_box_size(enum block kind);
struct piece_cells piece_cells(struct piece piece);
/* The smallest rectangle around the cells. Its `y` is the lowest row. */
struct rect piece_bounds(struct piece piece);
struct piece piece_shifted(struct piece piece, int columns, int rows);

/* "IOTSZJL", 'X' for BLOCK_GARBAGE, or '.' for BLOCK_NONE. */
char block_letter(enum block block);
/* The reverse, in either letter case. */
bool block_parse(char letter, enum block *block);
bool block_is_piece(enum block block);

#endif
