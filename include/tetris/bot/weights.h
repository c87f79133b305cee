/* What the bot likes and dislikes. tests/bench/tuner.c finds these by self-play. */
#ifndef TETRIS_BOT_WEIGHTS_H
#define TETRIS_BOT_WEIGHTS_H

enum weight {
    /* Of a position. */
    WEIGHT_HEIGHT,
    WEIGHT_HEIGHT_OVER_HALF,
    WEIGHT_HEIGHT_NEAR_TOP,
    WEIGHT_BLOCKS, /* for each row's worth of blocks, which is fuel for clears */
    WEIGHT_BUMPS,
    WEIGHT_BUMPS_SQUARED,
    WEIGHT_ROW_TRANSITIONS,
    WEIGHT_CAVITIES,  /* empty cells that are shut in */
    WEIGHT_OVERHANGS, /* empty cells under a block that can be reached from the side */
    WEIGHT_COVER,     /* blocks over an empty cell */
    WEIGHT_WELL_DEPTH,
    WEIGHT_WELL_AT_EDGE, /* and the next four: by the well's distance from the wall */
    WEIGHT_SLOT_0 = WEIGHT_WELL_AT_EDGE + 5, /* and the next three: a T-slot, by its rows */
    WEIGHT_BACK_TO_BACK = WEIGHT_SLOT_0 + 4,
    WEIGHT_HELD_T,
    WEIGHT_HELD_I,
    /* Of a move. */
    WEIGHT_ATTACK,
    WEIGHT_PLAIN_1,                     /* and the next three: rows cleared with no full spin */
    WEIGHT_SPIN_1 = WEIGHT_PLAIN_1 + 4, /* and the next two */
    WEIGHT_WASTED_T = WEIGHT_SPIN_1 + 3,
    WEIGHT_COUNT,
};

struct weights {
    float of[WEIGHT_COUNT];
};

extern const struct weights tuned_weights;

#endif
