#include "tetris/bot/low_field.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"
#include "tetris/bot/movegen.h"

#define FIRST_COLUMN UINT64_C(0x40100401)
#define EVEN_COLUMNS (FIRST_COLUMN * 0x155)

/* A move is its facing, its row and its column, in one byte. */
enum {
    FACING_SHIFT = 6,
    ROW_SHIFT = 4,
    ROW_MASK = 3,
    COLUMN_MASK = 15,
    WORD_BITS = 64,
    KIND_BITS = 3
};

struct cached_moves {
    uint64_t key; /* never 0 once it is used */
    struct shallow_moves moves;
};

void shallow_cache_create(struct shallow_cache *cache, enum rotation rotation, int slot_bits,
                          int foresight)
{
    *cache = (struct shallow_cache){.slots = NEW_ARRAY(struct cached_moves, (size_t)1 << slot_bits),
                                    .slot_bits = slot_bits,
                                    .foresight = foresight};
    forms_build(&cache->forms, rotation, SPAWN_ABOVE);
    for (enum block kind = BLOCK_I; kind <= BLOCK_L; kind++) {
        for (int facing = 0; facing < FACING_COUNT; facing++) {
            for (int i = 0; i < PIECE_CELLS; i++) {
                const struct point cell = cache->forms.of[kind][facing].cells.at[i];
                cache->masks[kind][facing] |= UINT64_C(1) << (cell.y * WELL_WIDTH + cell.x);
            }
        }
    }
}

void shallow_cache_free(struct shallow_cache *cache)
{
    free(cache->slots);
}

low_field low_field_of(const struct well *well, int rows)
{
    low_field board = 0;
    for (int y = 0; y < SHALLOW_ROWS; y++) {
        board |= (low_field)(y < rows ? well->rows[y] : WELL_FULL_ROW) << y * WELL_WIDTH;
    }
    return board;
}

int low_field_empty_cells(low_field board)
{
    return bit_count(~board & LOW_FIELD_DONE);
}

int low_field_imbalance(low_field board)
{
    return bit_count(~board & EVEN_COLUMNS) - low_field_empty_cells(board) / 2;
}

static bool row_is_full(low_field board, int y)
{
    return (board >> y * WELL_WIDTH & WELL_FULL_ROW) == WELL_FULL_ROW;
}

static low_field cells_of(const struct shallow_cache *cache, enum block kind, uint8_t move)
{
    return cache->masks[kind][move >> FACING_SHIFT]
           << ((move >> ROW_SHIFT & ROW_MASK) * WELL_WIDTH + (move & COLUMN_MASK));
}

low_field low_field_after(const struct shallow_cache *cache, low_field board, enum block kind,
                          uint8_t move)
{
    board |= cells_of(cache, kind, move);
    for (int y = SHALLOW_ROWS - 2; y >= 0; y--) {
        if (row_is_full(board, y)) {
            const low_field below = (UINT64_C(1) << y * WELL_WIDTH) - 1;
            board = (board & below) | (board >> WELL_WIDTH & ~below) |
                    (LOW_FIELD_DONE & ~(LOW_FIELD_DONE >> WELL_WIDTH));
        }
    }
    return board;
}

struct piece low_field_piece(const struct shallow_cache *cache, enum block kind, uint8_t move)
{
    return form_piece(&cache->forms, kind, (enum facing)(move >> FACING_SHIFT),
                      (struct point){move & COLUMN_MASK, move >> ROW_SHIFT & ROW_MASK});
}

/* Two columns that between them are filled in every row part the board for good. */
static bool parts_can_be_filled(low_field board)
{
    const low_field pairs = board | board >> 1;
    low_field walls = pairs & WELL_FULL_ROW >> 1;
    for (int y = 1; y < SHALLOW_ROWS; y++) {
        walls &= pairs >> y * WELL_WIDTH;
    }
    for (; walls != 0; walls &= walls - 1) {
        const low_field left = FIRST_COLUMN * (walls ^ (walls - 1));
        if (bit_count(~board & left) % PIECE_CELLS != 0) {
            return false;
        }
    }
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the foresight. */
static bool has_hope(struct shallow_cache *cache, low_field board)
{
    if (!parts_can_be_filled(board)) {
        return false;
    }
    bool hope =
        board == LOW_FIELD_DONE || low_field_empty_cells(board) > cache->foresight * PIECE_CELLS;
    for (enum block kind = BLOCK_I; kind <= BLOCK_L && !hope; kind++) {
        hope = low_field_moves(cache, board, kind).count > 0;
    }
    return hope;
}

/* Edges between filled and empty cells, with those under a roof counted more. */
static int roughness(low_field board)
{
    const low_field empty = ~board & LOW_FIELD_DONE;
    const low_field last_column = FIRST_COLUMN << (WELL_WIDTH - 1);
    low_field real = board;
    for (int y = SHALLOW_ROWS - 1; y >= 0 && row_is_full(board, y); y--) {
        real &= (UINT64_C(1) << y * WELL_WIDTH) - 1;
    }
    return bit_count((empty ^ empty >> 1) & ~last_column) +
           bit_count(empty & (FIRST_COLUMN | last_column)) +
           2 * bit_count(empty & real >> WELL_WIDTH);
}

static struct bitboard bitboard_of_low_field(low_field board)
{
    struct bitboard columns = {{0}};
    for (int y = 0; y < SHALLOW_ROWS && !row_is_full(board, y); y++) {
        for (int x = 0; x < WELL_WIDTH; x++) {
            columns.columns[x] |= (column)(board >> (y * WELL_WIDTH + x) & 1) << y;
        }
    }
    return columns;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
static struct shallow_moves find_moves(struct shallow_cache *cache, low_field board,
                                       enum block kind)
{
    const struct bitboard columns = bitboard_of_low_field(board);
    struct placement placements[PLACEMENT_LIMIT];
    const int count = movegen_list(&cache->forms, &columns, kind, placements);
    struct shallow_moves moves = {.count = 0};
    int costs[SHALLOW_MOVE_LIMIT];
    cache->work++;
    for (const struct placement *at = placements; at < placements + count; at++) {
        const uint8_t move =
            (uint8_t)(at->facing << FACING_SHIFT | (at->y & ROW_MASK) << ROW_SHIFT | at->x);
        if (at->y >= SHALLOW_ROWS ||
            cache->masks[kind][at->facing] > LOW_FIELD_DONE >> at->y * WELL_WIDTH ||
            (cells_of(cache, kind, move) & board) != 0 ||
            !has_hope(cache, low_field_after(cache, board, kind, move))) {
            continue;
        }
        const int cost = roughness(low_field_after(cache, board, kind, move));
        int place = moves.count++;
        for (; place > 0 && costs[place - 1] > cost; place--) {
            moves.at[place] = moves.at[place - 1];
            costs[place] = costs[place - 1];
        }
        moves.at[place] = move;
        costs[place] = cost;
    }
    return moves;
}

/* NOLINTNEXTLINE(misc-no-recursion) */
struct shallow_moves low_field_moves(struct shallow_cache *cache, low_field board, enum block kind)
{
    const uint64_t key = board << KIND_BITS | kind;
    struct cached_moves *slot = &cache->slots[key * GOLDEN_RATIO >> (WORD_BITS - cache->slot_bits)];
    if (slot->key != key) {
        const struct shallow_moves moves = find_moves(cache, board, kind);
        *slot = (struct cached_moves){key, moves};
    }
    return slot->moves;
}
