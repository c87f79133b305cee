/* How good a position is, and how good the move was that led to it. Higher is better. */
#ifndef TETRIS_BOT_EVALUATE_H
#define TETRIS_BOT_EVALUATE_H

#include "tetris/bot/bitboard.h"
#include "tetris/bot/weights.h"
#include "tetris/rules/scoring.h"

/* What bears on a position besides its blocks. */
struct outlook {
    int t_pieces; /* to come soon: that many T-slots are worth having */
    int incoming; /* rows of garbage that are waiting */
    enum block hold;
    bool back_to_back;
};

float evaluate_position(const struct weights *weights, const struct forms *forms,
                        struct bitboard board, struct outlook outlook);
float evaluate_move(const struct weights *weights, enum block kind, struct clear clear, int attack);

#endif
