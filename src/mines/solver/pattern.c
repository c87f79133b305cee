#include "mines/solver/pattern.h"

#include "base/memory.h"

enum {
    PAIR_REACH = 2 /* numbers that are further apart share no cell */
};

static const struct match no_match = {.pattern = PATTERN_NONE};

/* Numbers side by side, with the covered cells of the 2s in a line along them. */
static const struct row {
    enum pattern shape;
    int count;
    int needs[PATTERN_NUMBER_LIMIT];
    bool mined[PATTERN_NUMBER_LIMIT]; /* the cell beside each */
} rows[] = {
    {PATTERN_ONE_TWO_ONE, 3, {1, 2, 1}, {true, false, true}},
    {PATTERN_ONE_TWO_TWO_ONE, 4, {1, 2, 2, 1}, {false, true, true, false}},
};

static bool shows_number(const struct sight *sight, struct point at)
{
    return grid_contains(sight->size, at) && tile_is_number(sight_tile(sight, at));
}

struct clue clue_at(const struct sight *sight, struct point at)
{
    const struct neighbours around = grid_neighbours(sight->size, grid_cell(sight->size, at));
    struct clue clue = {.at = at, .needs = (int)sight_tile(sight, at)};
    for (int i = 0; i < around.count; i++) {
        const enum tile tile = (enum tile)sight->tiles[around.cells[i]];
        if (tile == TILE_FLAG) {
            clue.needs--;
            clue.reduced = true;
        } else if (!tile_is_number(tile)) {
            clue.cells.cells[clue.cells.count++] = around.cells[i];
        }
    }
    return clue;
}

/* How many of its cells touch `other`. */
static int clue_shared(const struct sight *sight, const struct clue *clue, struct point other)
{
    int count = 0;
    for (int i = 0; i < clue->cells.count; i++) {
        count += grid_touches(grid_point(sight->size, clue->cells.cells[i]), other);
    }
    return count;
}

struct match pattern_match_one(const struct sight *sight, struct point cell, bool mined)
{
    const struct neighbours around = grid_neighbours(sight->size, grid_cell(sight->size, cell));
    struct match best = no_match;
    for (int i = 0; i < around.count; i++) {
        const struct point at = grid_point(sight->size, around.cells[i]);
        if (!shows_number(sight, at) ||
            (best.count > 0 && sight_tile(sight, at) >= sight_tile(sight, best.numbers[0]))) {
            continue; /* the smallest number is the easiest to see */
        }
        const struct clue clue = clue_at(sight, at);
        if (clue.needs == (mined ? clue.cells.count : 0)) {
            best = (struct match){PATTERN_ONE_NUMBER, PATTERN_ONE_NUMBER, {at}, 1};
        }
    }
    return best;
}

static struct match simpler(struct match first, struct match second)
{
    return second.pattern < first.pattern ? second : first;
}

/* Whether the cells that touch `near` and not `far` are all mines, or all safe. */
static struct match match_pair(const struct sight *sight, const struct clue *near,
                               const struct clue *far, bool mined)
{
    const int shared = clue_shared(sight, near, far->at);
    const struct clue *more = mined ? near : far;
    const struct clue *fewer = mined ? far : near;
    if (shared == 0 || more->needs - fewer->needs != more->cells.count - shared) {
        return no_match;
    }
    struct match match = {PATTERN_TWO_NUMBERS, PATTERN_TWO_NUMBERS, {near->at, far->at}, 2};
    if (fewer->needs == 1 && more->needs <= 2) {
        match.shape = more->needs == 1 ? PATTERN_ONE_ONE : PATTERN_ONE_TWO;
        match.pattern = near->reduced || far->reduced ? PATTERN_REDUCTION : match.shape;
    }
    return match;
}

static struct match find_partner(const struct sight *sight, struct point cell, struct point at,
                                 bool mined)
{
    const struct clue near = clue_at(sight, at);
    struct match best = no_match;
    for (int y = at.y - PAIR_REACH; y <= at.y + PAIR_REACH; y++) {
        for (int x = at.x - PAIR_REACH; x <= at.x + PAIR_REACH; x++) {
            const struct point other = {x, y};
            if (shows_number(sight, other) && !grid_touches(other, cell)) {
                const struct clue far = clue_at(sight, other);
                best = simpler(best, match_pair(sight, &near, &far, mined));
            }
        }
    }
    return best;
}

static struct point stepped(struct point from, struct point step, int times)
{
    return (struct point){from.x + times * step.x, from.y + times * step.y};
}

/* The row starts at `first`, and the covered cells are a step to the `side` of it. */
static struct match match_row(const struct sight *sight, const struct row *row, struct point first,
                              struct point side)
{
    const struct point along = {side.y, side.x};
    struct match match = {row->shape, row->shape, .count = row->count};
    for (int i = 0; i < row->count; i++) {
        const struct point at = stepped(first, along, i);
        if (!shows_number(sight, at) || !tile_can_open(sight_tile(sight, stepped(at, side, 1)))) {
            return no_match;
        }
        const struct clue clue = clue_at(sight, at);
        if (clue.needs != row->needs[i] || (clue.needs == 2 && clue.cells.count != 3)) {
            return no_match;
        }
        match.numbers[i] = at;
        match.pattern = clue.reduced ? PATTERN_REDUCTION : match.pattern;
    }
    return match;
}

static struct match find_row(const struct sight *sight, struct point cell, bool mined)
{
    static const struct point sides[] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
    struct match best = no_match;
    for (const struct point *side = sides; side < sides + COUNT_OF(sides); side++) {
        const struct point beside = stepped(cell, *side, -1);
        for (const struct row *row = rows; row < rows + COUNT_OF(rows); row++) {
            for (int place = 0; place < row->count; place++) {
                const struct point first =
                    stepped(beside, (struct point){side->y, side->x}, -place);
                if (row->mined[place] == mined) {
                    best = simpler(best, match_row(sight, row, first, *side));
                }
            }
        }
    }
    return best;
}

struct match pattern_match(const struct sight *sight, struct point cell, bool mined)
{
    const struct neighbours around = grid_neighbours(sight->size, grid_cell(sight->size, cell));
    struct match best =
        simpler(pattern_match_one(sight, cell, mined), find_row(sight, cell, mined));
    for (int i = 0; i < around.count; i++) {
        const struct point at = grid_point(sight->size, around.cells[i]);
        if (shows_number(sight, at)) {
            best = simpler(best, find_partner(sight, cell, at, mined));
        }
    }
    return best;
}

const char *pattern_name(enum pattern pattern)
{
    static const char *const names[] = {
        [PATTERN_ONE_NUMBER] = "one-number",
        [PATTERN_ONE_ONE] = "1-1",
        [PATTERN_ONE_TWO_ONE] = "1-2-1",
        [PATTERN_ONE_TWO_TWO_ONE] = "1-2-2-1",
        [PATTERN_ONE_TWO] = "1-2",
        [PATTERN_REDUCTION] = "reduction",
        [PATTERN_TWO_NUMBERS] = "two-numbers",
        [PATTERN_SEVERAL_NUMBERS] = "several-numbers",
        [PATTERN_COUNT] = "counting",
        [PATTERN_NONE] = "guess",
    };
    return names[pattern];
}
