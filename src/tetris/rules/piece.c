#include "tetris/rules/piece.h"

#include <assert.h>
#include <ctype.h>

#include "base/number.h"

struct shape {
    int box_size;
    struct piece_cells cells; /* within the box, at FACING_SPAWN */
};

static const struct shape shapes[] = {
    [BLOCK_I] = {4, {{{0, 2}, {1, 2}, {2, 2}, {3, 2}}}},
    [BLOCK_O] = {2, {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}}},
    [BLOCK_T] = {3, {{{0, 1}, {1, 1}, {2, 1}, {1, 2}}}},
    [BLOCK_S] = {3, {{{0, 1}, {1, 1}, {1, 2}, {2, 2}}}},
    [BLOCK_Z] = {3, {{{0, 2}, {1, 2}, {1, 1}, {2, 1}}}},
    [BLOCK_J] = {3, {{{0, 1}, {1, 1}, {2, 1}, {0, 2}}}},
    [BLOCK_L] = {3, {{{0, 1}, {1, 1}, {2, 1}, {2, 2}}}},
};

static const struct shape *shape_of(enum block kind)
{
    assert(block_is_piece(kind));
    return &shapes[kind];
}

int piece_box_size(enum block kind)
{
    return shape_of(kind)->box_size;
}

struct piece_cells piece_cells(struct piece piece)
{
    const struct shape *shape = shape_of(piece.kind);
    struct piece_cells cells;
    for (int i = 0; i < PIECE_CELLS; i++) {
        struct point cell = shape->cells.at[i];
        for (int turn = 0; turn < (int)piece.facing; turn++) {
            cell = (struct point){cell.y, shape->box_size - 1 - cell.x};
        }
        cells.at[i] = (struct point){piece.box.x + cell.x, piece.box.y + cell.y};
    }
    return cells;
}

struct rect piece_bounds(struct piece piece)
{
    const struct piece_cells cells = piece_cells(piece);
    struct point low = cells.at[0];
    struct point high = cells.at[0];
    for (int i = 1; i < PIECE_CELLS; i++) {
        low = (struct point){min_int(low.x, cells.at[i].x), min_int(low.y, cells.at[i].y)};
        high = (struct point){max_int(high.x, cells.at[i].x), max_int(high.y, cells.at[i].y)};
    }
    return (struct rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

struct piece piece_shifted(struct piece piece, int columns, int rows)
{
    piece.box.x += columns;
    piece.box.y += rows;
    return piece;
}

char block_letter(enum block block)
{
    return ".IOTSZJLX"[block];
}

bool block_parse(char letter, enum block *block)
{
    for (int candidate = BLOCK_NONE; candidate <= BLOCK_GARBAGE; candidate++) {
        if (block_letter((enum block)candidate) == toupper((unsigned char)letter)) {
            *block = (enum block)candidate;
            return true;
        }
    }
    return false;
}

bool block_is_piece(enum block block)
{
    return block >= BLOCK_I && block <= BLOCK_L;
}
