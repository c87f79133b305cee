#include "tetris/rules/scoring.h"

#include <assert.h>

#include "base/memory.h"
#include "base/number.h"

enum {
    COMBO_POINTS = 50,
    BACK_TO_BACK_PERFECT_POINTS = 3200, /* for four rows */
    PERFECT_ATTACK = 10,
};

/* By rows cleared. A mini clears at most two, and a T at most three. */
static const int clear_points[SPIN_COUNT][PIECE_CELLS + 1] = {
    [SPIN_NONE] = {0, 100, 300, 500, 800},
    [SPIN_MINI] = {100, 200, 400},
    [SPIN_FULL] = {400, 800, 1200, 1600},
};

static const int clear_attack[SPIN_COUNT][PIECE_CELLS + 1] = {
    [SPIN_NONE] = {0, 0, 1, 2, 4},
    [SPIN_MINI] = {0, 0, 1},
    [SPIN_FULL] = {0, 2, 4, 6},
};

static const int perfect_points[PIECE_CELLS + 1] = {0, 800, 1200, 1800, 2000};

/* By combo. The last one goes on for ever. */
static const int combo_attack[] = {0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5};

struct clear scoring_chain(struct chain *chain, int rows, enum spin spin, bool perfect)
{
    assert(rows >= 0 && rows <= PIECE_CELLS);
    if (rows == 0) {
        chain->clears = 0;
        return (struct clear){.spin = spin};
    }
    const bool difficult = rows == PIECE_CELLS || spin != SPIN_NONE;
    const struct clear clear = {rows, spin, difficult && chain->difficult, chain->clears, perfect};
    *chain = (struct chain){chain->clears + 1, difficult};
    return clear;
}

static int perfect_bonus(struct clear clear)
{
    const bool chained_four = clear.back_to_back && clear.rows == PIECE_CELLS;
    return chained_four ? BACK_TO_BACK_PERFECT_POINTS : perfect_points[clear.rows];
}

int64_t scoring_points(enum scoring scoring, struct clear clear, int level)
{
    if (scoring == SCORING_CLASSIC) {
        return clear_points[SPIN_NONE][clear.rows];
    }
    int64_t points = clear_points[clear.spin][clear.rows];
    if (clear.back_to_back) {
        points += points / 2;
    }
    points += (int64_t)COMBO_POINTS * clear.combo;
    if (clear.perfect) {
        points += perfect_bonus(clear);
    }
    return points * level;
}

int scoring_hard_drop_points(enum scoring scoring, int rows)
{
    return scoring == SCORING_CLASSIC ? rows : 2 * rows;
}

int scoring_attack(struct clear clear)
{
    const int combo = min_int(clear.combo, (int)COUNT_OF(combo_attack) - 1);
    return clear_attack[clear.spin][clear.rows] + clear.back_to_back + combo_attack[combo] +
           (clear.perfect ? PERFECT_ATTACK : 0);
}

int scoring_level(enum levels levels, int start_level, int rows)
{
    switch (levels) {
    case LEVELS_ADDED:
        return start_level + rows / ROWS_PER_LEVEL;
    case LEVELS_REACHED:
        return max_int(start_level, 1 + rows / ROWS_PER_LEVEL);
    default:
        return start_level;
    }
}
