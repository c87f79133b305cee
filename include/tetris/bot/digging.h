/*
 * How good a position is for one who wants its garbage gone in the fewest pieces. With no garbage
 * in it, that comes to a low and tidy stack.
 */
#ifndef TETRIS_BOT_DIGGING_H
#define TETRIS_BOT_DIGGING_H

#include "tetris/bot/bitboard.h"
#include "tetris/bot/weights.h"

/* `garbage` is the set of rows that hold any. Higher is better. */
float digging_evaluate(const struct weights *weights, const struct bitboard *board, column garbage,
                       enum block hold);

#endif
