#include "tetris/bot/flaw.h"

#include <stdlib.h>

#include "base/number.h"
#include "tetris/bot/bitboard.h"
#include "tetris/rules/garbage.h"

enum {
    LEAST_WELL = 3, /* rows deep */
    NO_COLUMN = -1
};

/* A stack as a player would size it up. */
struct survey {
    int cleared;
    int heights[WELL_WIDTH];
    int holes;
    int bumps;
    int over_garbage; /* blocks above the top hole of the garbage */
};

static struct survey survey_of(struct well well, const struct piece *piece)
{
    if (piece != NULL) {
        well_place(&well, *piece);
    }
    struct survey survey = {.cleared = row_set_count(well_clear(&well))};
    const struct bitboard board = bitboard_of(&well);
    const int ground = column_height((column)garbage_rows(&well));
    for (int x = 0; x < WELL_WIDTH; x++) {
        const column blocks = board.columns[x];
        survey.heights[x] = column_height(blocks);
        survey.holes += bit_count(~blocks & rows_below(survey.heights[x]) & ~rows_below(ground));
        survey.bumps += x > 0 ? abs(survey.heights[x] - survey.heights[x - 1]) : 0;
        if (ground > 0 && (blocks >> (ground - 1) & 1) == 0) {
            survey.over_garbage += bit_count(blocks >> ground);
        }
    }
    return survey;
}

static int find_well(const struct survey *survey)
{
    int lowest = 0;
    for (int x = 1; x < WELL_WIDTH; x++) {
        lowest = survey->heights[x] < survey->heights[lowest] ? x : lowest;
    }
    const int left = lowest > 0 ? survey->heights[lowest - 1] : WELL_ROWS;
    const int right = lowest < WELL_WIDTH - 1 ? survey->heights[lowest + 1] : WELL_ROWS;
    return min_int(left, right) - survey->heights[lowest] >= LEAST_WELL ? lowest : NO_COLUMN;
}

enum flaw flaw_find(const struct bot_view *view, struct plan played, struct plan better)
{
    const struct survey before = survey_of(view->well, NULL);
    const struct survey own = survey_of(view->well, &played.piece);
    const struct survey best = survey_of(view->well, &better.piece);
    const int well = find_well(&before);
    const bool new_hole = own.holes > before.holes && own.holes > best.holes;
    if (view->aim != AIM_COMBO && own.cleared == 0 &&
        own.over_garbage > max_int(before.over_garbage, best.over_garbage)) {
        return FLAW_BURIED_GARBAGE;
    }
    if (new_hole && well != NO_COLUMN && own.heights[well] > before.heights[well]) {
        return FLAW_BLOCKED_WELL;
    }
    if (view->aim == AIM_ATTACK && view->spins && played.piece.kind == BLOCK_T &&
        played.spin != SPIN_FULL &&
        (better.spin == SPIN_FULL || (better.piece.kind != BLOCK_T && !new_hole))) {
        return FLAW_WASTED_T;
    }
    if (new_hole) {
        return FLAW_HOLE;
    }
    if (best.cleared > own.cleared) {
        return FLAW_MISSED_CLEAR;
    }
    return own.bumps > best.bumps ? FLAW_ROUGH : FLAW_NEXT_PIECES;
}
