#include "tetris/formats/fumen_codes.h"

#include <assert.h>

enum {
    PIECE_CODES = PIECE_KINDS + 1
};

enum action_flag {
    FLAG_RISES = 1 << 0,
    FLAG_MIRRORS = 1 << 1,
    FLAG_GUIDELINE_COLOURS = 1 << 2,
    FLAG_COMMENT = 1 << 3,
    FLAG_FLOATS = 1 << 4,
};

static const enum block blocks[FUMEN_CELL_MAXIMUM + 1] = {
    BLOCK_NONE, BLOCK_I, BLOCK_L, BLOCK_O, BLOCK_Z, BLOCK_T, BLOCK_J, BLOCK_S, BLOCK_GARBAGE,
};

/* Two facings trade numbers, so the table translates either way. */
static const int facing_codes[FACING_COUNT] = {FACING_BACK, FACING_RIGHT, FACING_SPAWN,
                                               FACING_LEFT};

/* A fumen places a piece by one of its cells. This is where that cell is in the piece's box. */
static const struct point anchors[PIECE_CODES][FACING_COUNT] = {
    [BLOCK_I] = {{1, 2}, {2, 2}, {1, 1}, {1, 2}}, [BLOCK_O] = {{0, 1}, {0, 1}, {0, 1}, {0, 1}},
    [BLOCK_T] = {{1, 1}, {1, 1}, {1, 1}, {1, 1}}, [BLOCK_S] = {{1, 2}, {2, 1}, {1, 1}, {1, 1}},
    [BLOCK_Z] = {{1, 2}, {1, 1}, {1, 1}, {0, 1}}, [BLOCK_J] = {{1, 1}, {1, 1}, {1, 1}, {1, 1}},
    [BLOCK_L] = {{1, 1}, {1, 1}, {1, 1}, {1, 1}},
};

static int block_code(enum block block)
{
    int code = 0;
    while (code < FUMEN_CELL_MAXIMUM && blocks[code] != block) {
        code++;
    }
    return code;
}

static struct point cell_at(int rows, int index)
{
    return (struct point){index % WELL_WIDTH, rows - 1 - index / WELL_WIDTH};
}

int fumen_cell_count(int rows)
{
    return (rows + 1) * WELL_WIDTH;
}

int fumen_cell_get(const struct fumen_page *page, int rows, int index)
{
    const struct point cell = cell_at(rows, index);
    return block_code(cell.y < 0 ? (enum block)page->garbage[cell.x]
                                 : well_block(&page->well, cell));
}

void fumen_cell_set(struct fumen_page *page, int rows, int index, int code)
{
    assert(code >= 0 && code <= FUMEN_CELL_MAXIMUM);
    const struct point cell = cell_at(rows, index);
    if (cell.y < 0) {
        page->garbage[cell.x] = (uint8_t)blocks[code];
    } else {
        well_set(&page->well, cell, blocks[code]);
    }
}

int fumen_unchanged_run(int rows)
{
    const int cells = fumen_cell_count(rows);
    return FUMEN_CELL_MAXIMUM * cells + cells - 1;
}

static int pack_piece(struct piece piece)
{
    if (piece.kind == BLOCK_NONE) {
        return 0;
    }
    const struct point anchor = anchors[piece.kind][piece.facing];
    const int row = FUMEN_ROWS - 1 - (piece.box.y + anchor.y);
    const int index = row * WELL_WIDTH + piece.box.x + anchor.x;
    return (index * FACING_COUNT + facing_codes[piece.facing]) * PIECE_CODES +
           block_code(piece.kind);
}

static struct piece unpack_piece(int rows, int code)
{
    const enum block kind = blocks[code % PIECE_CODES];
    if (kind == BLOCK_NONE) {
        return (struct piece){.kind = BLOCK_NONE};
    }
    const enum facing facing = (enum facing)facing_codes[code / PIECE_CODES % FACING_COUNT];
    const struct point cell = cell_at(rows, code / PIECE_CODES / FACING_COUNT);
    const struct point anchor = anchors[kind][facing];
    return (struct piece){kind, facing, {cell.x - anchor.x, cell.y - anchor.y}};
}

static int placement_count(int rows)
{
    return fumen_cell_count(rows) * FACING_COUNT * PIECE_CODES;
}

int fumen_action_pack(const struct fumen_page *page, bool first)
{
    int flags = 0;
    flags |= page->rises ? FLAG_RISES : 0;
    flags |= page->mirrors ? FLAG_MIRRORS : 0;
    flags |= first != page->odd_colours ? FLAG_GUIDELINE_COLOURS : 0;
    flags |= page->comment != NULL ? FLAG_COMMENT : 0;
    flags |= page->floats ? FLAG_FLOATS : 0;
    return flags * placement_count(FUMEN_ROWS) + pack_piece(page->piece);
}

bool fumen_action_unpack(struct fumen_page *page, int rows, int action, bool first)
{
    const int flags = action / placement_count(rows);
    page->piece = unpack_piece(rows, action % placement_count(rows));
    page->rises = (flags & FLAG_RISES) != 0;
    page->mirrors = (flags & FLAG_MIRRORS) != 0;
    page->odd_colours = first != ((flags & FLAG_GUIDELINE_COLOURS) != 0);
    page->floats = (flags & FLAG_FLOATS) != 0;
    return (flags & FLAG_COMMENT) != 0;
}
