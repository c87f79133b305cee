#include "mines/solver/proof_check.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/number.h"
#include "mines/solver/knowledge.h"
#include "mines/solver/odds.h"

/* What it costs to set up a question, in the solver's steps. */
enum {
    STEPS_PER_QUESTION = 1000,
    STEPS_PER_CELL = 8
};

/* The field on which a question is put, in the coordinates of the real one. */
struct model {
    struct rect window;
    int mines;
};

/*
 * The solver always counts mines. To take that clue away, the model has more mines than the numbers
 * can hold, and spare rows with room for them all.
 */
static struct model model_without_count(struct point cell, const struct point *numbers, int count)
{
    struct point low = cell;
    struct point high = cell;
    for (int i = 0; i < count; i++) {
        low = (struct point){min_int(low.x, numbers[i].x - 1), min_int(low.y, numbers[i].y - 1)};
        high = (struct point){max_int(high.x, numbers[i].x + 1), max_int(high.y, numbers[i].y + 1)};
    }
    const int width = high.x - low.x + 1;
    const int height = high.y - low.y + 1;
    const int mines = min_int(NEIGHBOUR_LIMIT * count, width * height) + 1;
    const int spare_rows = 2 * mines / width + 1;
    return (struct model){{low.x, low.y, width, height + spare_rows}, mines};
}

static int spot_of(const struct knowledge *knowledge, struct rect window, struct point cell)
{
    return knowledge_spot(knowledge, (struct point){cell.x - window.x, cell.y - window.y});
}

/* Whatever the numbers say, a flag is a mine, and none lies in an open cell or beyond the edge. */
static void note_if_plain(struct knowledge *knowledge, struct rect window,
                          const struct sight *sight, struct point cell)
{
    const enum tile tile = grid_contains(sight->size, cell) ? sight_tile(sight, cell) : TILE_EMPTY;
    const int spot = spot_of(knowledge, window, cell);
    if (tile != TILE_COVERED && knowledge_fact(knowledge, spot) == FACT_UNKNOWN) {
        knowledge_prove(knowledge, spot, tile == TILE_FLAG ? FACT_MINE : FACT_SAFE);
    }
}

static void show_numbers(struct knowledge *knowledge, struct rect window,
                         const struct proof_check *check, const struct point *numbers, int count)
{
    const struct sight *sight = check->sight;
    for (int i = 0; check->counts_mines && i < grid_area(sight->size); i++) {
        note_if_plain(knowledge, window, sight, grid_point(sight->size, i));
    }
    for (int i = 0; i < count; i++) {
        const struct point at = numbers[i];
        for (int side = 0; side < NEIGHBOUR_LIMIT; side++) {
            const struct point step = neighbour_offsets[side];
            note_if_plain(knowledge, window, sight, (struct point){at.x + step.x, at.y + step.y});
        }
        knowledge_open(knowledge, spot_of(knowledge, window, at), (int)sight_tile(sight, at));
    }
}

static void conclude_from_odds(struct proof_check *check, struct knowledge *knowledge)
{
    const long limit = check->steps_left < ODDS_STEPS_QUICK ? check->steps_left : ODDS_STEPS_QUICK;
    struct odds odds;
    odds_create(&odds, knowledge);
    if (odds_compute(&odds, knowledge, limit) == ODDS_EXACT) {
        odds_conclude(&odds, knowledge);
    }
    check->steps_left -= odds.steps;
    odds_free(&odds);
}

bool proof_check_settles(struct proof_check *check, struct point cell, const struct point *numbers,
                         int count)
{
    if (check->steps_left <= 0) {
        return false;
    }
    const struct sight *sight = check->sight;
    const struct model whole = {{0, 0, sight->size.width, sight->size.height}, sight->mines};
    const struct model model =
        check->counts_mines ? whole : model_without_count(cell, numbers, count);
    const struct size size = {model.window.width, model.window.height};
    struct knowledge knowledge;
    knowledge_create(&knowledge, size, model.mines);
    show_numbers(&knowledge, model.window, check, numbers, count);
    knowledge_deduce(&knowledge, false);

    const int spot = spot_of(&knowledge, model.window, cell);
    if (knowledge_fact(&knowledge, spot) == FACT_UNKNOWN) {
        conclude_from_odds(check, &knowledge);
    }
    const bool settled = knowledge_fact(&knowledge, spot) != FACT_UNKNOWN;
    check->steps_left -= STEPS_PER_QUESTION + (long)STEPS_PER_CELL * grid_area(size);
    knowledge_free(&knowledge);
    return settled;
}

/* Tries to do without each run of `length` numbers in turn. */
static int drop_runs(struct proof_check *check, struct point cell, struct point *numbers, int count,
                     int length)
{
    struct point *rest = NEW_ARRAY(struct point, (size_t)count);
    for (int end = count; end > 0 && check->steps_left > 0; end -= length) {
        const int start = max_int(end - length, 0);
        const int kept = count - (end - start);
        memcpy(rest, numbers, (size_t)start * sizeof *rest);
        memcpy(rest + start, numbers + end, (size_t)(count - end) * sizeof *rest);
        if (proof_check_settles(check, cell, rest, kept)) {
            memcpy(numbers, rest, (size_t)kept * sizeof *rest);
            count = kept;
        }
    }
    free(rest);
    return count;
}

int proof_check_shrink(struct proof_check *check, struct point cell, struct point *numbers,
                       int count)
{
    for (int length = count / 2; length > 0; length /= 2) {
        count = drop_runs(check, cell, numbers, count, length);
    }
    return count;
}
