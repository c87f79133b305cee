/*
 * A position to start a game from, and its lines in a header. Each line is optional:
 *
 *     start_field XX......../XXX.XXXXXX    rows from the top down, the last one on the floor
 *     start_hold I
 *     start_piece T R 3 17                 kind, facing (0, R, 2 or L), and x and y of its box
 *     start_queue OSZ
 *     start_score 6622                     these two are what an earlier game had reached
 *     start_rows 34
 */
#ifndef TETRIS_RULES_POSITION_H
#define TETRIS_RULES_POSITION_H

#include <stdbool.h>

#include "base/buffer.h"
#include "base/error.h"
#include "core/header.h"
#include "tetris/rules/piece.h"
#include "tetris/rules/queue.h"
#include "tetris/rules/well.h"

/* A zeroed struct is the usual start. */
struct position {
    struct well well;
    enum block hold;
    struct piece piece;      /* already in play, unless its kind is BLOCK_NONE; it must fit */
    struct piece_list queue; /* the pieces that come before the randomizer's */
    int64_t score;
    int rows;
};

/* Replaces any position that the header had. The caller sets HEADER_UNRANKED. */
void position_write(const struct position *position, struct header *header);
bool position_read(struct position *position, const struct header *header, struct error *error);

/* A well as `start_field` has it, from its highest block down. An empty one is "". */
void position_write_field(const struct well *well, struct buffer *out);
bool position_parse_field(struct well *well, const char *text, struct error *error);

#endif
