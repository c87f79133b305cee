/* One game of Tetris as a state machine. The state holds no pointers, so assignment copies it. */
#ifndef TETRIS_RULES_STATE_H
#define TETRIS_RULES_STATE_H

#include <stdbool.h>
#include <stdint.h>

#include "base/millis.h"
#include "core/rules.h"
#include "tetris/rules/mode.h"
#include "tetris/rules/piece.h"
#include "tetris/rules/queue.h"
#include "tetris/rules/scoring.h"
#include "tetris/rules/well.h"

/* None takes an argument. Gravity is no move: it follows from game time. */
enum tetris_move {
    TETRIS_START,
    TETRIS_LEFT,
    TETRIS_RIGHT,
    TETRIS_CLOCKWISE,
    TETRIS_COUNTERCLOCKWISE,
    TETRIS_SOFT_DROP,
    TETRIS_HARD_DROP,
    TETRIS_MOVE_COUNT,
};

struct tetris {
    struct mode mode;
    enum phase phase;
    millis time;
    struct well well;
    struct queue queue;
    struct piece piece; /* the falling one; means nothing unless the game is running */
    millis next_fall;   /* when gravity next moves it */
    struct tally tally;
    row_set last_clear; /* where the rows of the latest clear were */
};

/* A game that is ready, and waits for TETRIS_START. */
struct tetris tetris_new(struct mode mode, uint64_t seed);

/* These three keep the contracts of their namesakes in struct rules. */
void tetris_advance(struct tetris *game, millis time, unsigned *effects);
bool tetris_apply(struct tetris *game, enum tetris_move move, unsigned *effects);
millis tetris_deadline(const struct tetris *game);

#endif
