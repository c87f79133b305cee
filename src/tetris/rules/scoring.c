#include "tetris/rules/scoring.h"

#include <assert.h>

#include "base/memory.h"

enum {
    POINTS_PER_DROPPED_ROW = 1,
    ROWS_PER_LEVEL = 10,
};

static const int clear_points[] = {0, 100, 300, 500, 800};

void scoring_add_drop(struct tally *tally, int rows)
{
    tally->score += (int64_t)rows * POINTS_PER_DROPPED_ROW;
}

void scoring_add_clear(struct tally *tally, int rows)
{
    assert(rows >= 0 && (size_t)rows < COUNT_OF(clear_points));
    const int levels_before = tally->rows / ROWS_PER_LEVEL;
    tally->score += clear_points[rows];
    tally->rows += rows;
    tally->level += tally->rows / ROWS_PER_LEVEL - levels_before;
}
