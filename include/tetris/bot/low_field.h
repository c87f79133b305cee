/*
 * The bottom rows of a well as one word, and the moves that may still lead to emptying them. Moves
 * are cached by board and piece.
 */
#ifndef TETRIS_BOT_LOW_FIELD_H
#define TETRIS_BOT_LOW_FIELD_H

#include <stdint.h>

#include "tetris/bot/bitboard.h"

enum {
    SHALLOW_ROWS = 4,
    SHALLOW_MOVE_LIMIT = 71
};

/* Bit 10y + x is a filled cell. A full row goes, and a full one comes in at the top. */
typedef uint64_t low_field;

#define LOW_FIELD_DONE ((UINT64_C(1) << SHALLOW_ROWS * WELL_WIDTH) - 1)

/* The most promising first. Read each with low_field_after and low_field_piece. */
struct shallow_moves {
    uint8_t at[SHALLOW_MOVE_LIMIT];
    uint8_t count;
};

struct shallow_cache {
    struct forms forms;
    low_field masks[BLOCK_L + 1][FACING_COUNT];
    struct cached_moves *slots;
    int slot_bits;
    int foresight; /* a board that needs at most so many pieces is dropped if no pieces can do it */
    long work;     /* calls of the move generator */
};

void shallow_cache_create(struct shallow_cache *cache, enum rotation rotation, int slot_bits,
                          int foresight);
void shallow_cache_free(struct shallow_cache *cache);

/* The lowest `rows` of a well that has nothing above them. */
low_field low_field_of(const struct well *well, int rows);
int low_field_empty_cells(low_field board);

struct shallow_moves low_field_moves(struct shallow_cache *cache, low_field board, enum block kind);
low_field low_field_after(const struct shallow_cache *cache, low_field board, enum block kind,
                          uint8_t move);
struct piece low_field_piece(const struct shallow_cache *cache, enum block kind, uint8_t move);

/* Half the excess of empty cells in the even columns over the odd. No clear changes it. */
int low_field_imbalance(low_field board);

#endif
