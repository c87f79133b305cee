#include "mines/solver/proof.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "mines/solver/proof_check.h"

enum {
    PROOF_STEPS = 4000000, /* for each of the two searches: without the count, and with it */
    CELLS_TRIED = 24,      /* for a proof by several numbers */
    FIRST_REACH = 8,       /* how many numbers near such a cell are tried at first */
    REACH_GROWTH = 4,
    LEAST_SEVERAL = 3,
};

static bool is_number(const struct sight *sight, int cell)
{
    return tile_is_number((enum tile)sight->tiles[cell]);
}

/* The simplest of the patterns that `match_cell` finds. */
static bool find_pattern(const struct sight *sight, const struct claim *claims, int count,
                         struct match (*match_cell)(const struct sight *, struct point, bool),
                         struct proof *proof)
{
    struct match best = {.pattern = PATTERN_NONE};
    struct claim chosen = {.mined = false};
    for (int i = 0; i < count; i++) {
        const struct match match = match_cell(sight, claims[i].cell, claims[i].mined);
        if (match.pattern < best.pattern ||
            (match.pattern == best.pattern && chosen.mined && !claims[i].mined)) {
            best = match;
            chosen = claims[i];
        }
    }
    if (best.pattern == PATTERN_NONE) {
        return false;
    }
    *proof = (struct proof){chosen, best.pattern, best.shape,
                            COPY_ARRAY(struct point, best.numbers, (size_t)best.count), best.count};
    return true;
}

/* Every mine has its flag, or every covered cell is a mine. */
static bool find_plain_count(const struct sight *sight, struct claim claim, struct proof *proof)
{
    const int left = sight->mines - sight_count(sight, TILE_FLAG);
    if (left != 0 && left != sight_count(sight, TILE_COVERED)) {
        return false;
    }
    *proof = (struct proof){claim, PATTERN_COUNT, PATTERN_COUNT, NULL, 0};
    return true;
}

/* Lists up to `limit` numbers tied to `cell` by a chain of covered cells, nearest first. */
static int gather_linked(const struct sight *sight, struct point cell, int limit,
                         struct point *numbers)
{
    const size_t area = (size_t)grid_area(sight->size);
    bool *seen = NEW_ARRAY(bool, area);
    int *queue = NEW_ARRAY(int, area);
    int queued = 0;
    int count = 0;
    queue[queued++] = grid_cell(sight->size, cell);
    seen[queue[0]] = true;
    for (int next = 0; next < queued && count < limit; next++) {
        const bool number = is_number(sight, queue[next]);
        if (number) {
            numbers[count++] = grid_point(sight->size, queue[next]);
        }
        const struct neighbours around = grid_neighbours(sight->size, queue[next]);
        for (int i = 0; i < around.count; i++) {
            if (!seen[around.cells[i]] && is_number(sight, around.cells[i]) != number &&
                sight->tiles[around.cells[i]] != TILE_FLAG) {
                seen[around.cells[i]] = true;
                queue[queued++] = around.cells[i];
            }
        }
    }
    free(queue);
    free(seen);
    return count;
}

/* Improves `best` from the `reach` numbers nearest to the claim. True if there are more beyond. */
static bool try_several(struct proof_check *check, struct claim claim, int reach,
                        struct proof *best)
{
    const struct point cell = claim.cell;
    struct proof proof = {claim, PATTERN_SEVERAL_NUMBERS, PATTERN_SEVERAL_NUMBERS,
                          NEW_ARRAY(struct point, (size_t)reach), 0};
    const int linked = gather_linked(check->sight, cell, reach, proof.numbers);
    if (linked > 0 && proof_check_settles(check, cell, proof.numbers, linked)) {
        proof.count = proof_check_shrink(check, cell, proof.numbers, linked);
    }
    if (proof.count > 0 && (best->count == 0 || proof.count < best->count)) {
        proof_free(best);
        *best = proof;
    } else {
        proof_free(&proof);
    }
    return linked == reach;
}

static bool find_several(const struct sight *sight, const struct claim *claims, int count,
                         struct proof *best)
{
    struct proof_check check = {.sight = sight, .steps_left = PROOF_STEPS};
    bool more = true;
    for (int reach = FIRST_REACH; more && best->count == 0; reach *= REACH_GROWTH) {
        more = false;
        int tried = 0;
        for (int i = 0; i < count && tried < CELLS_TRIED && check.steps_left > 0 &&
                        best->count != LEAST_SEVERAL;
             i++) {
            if (sight_touches_number(sight, claims[i].cell)) {
                more = try_several(&check, claims[i], reach, best) || more;
                tried++;
            }
        }
    }
    return best->count > 0;
}

/* It starts from all that the solver knew, so it is a proof however little of it can be dropped. */
static struct proof prove_by_count(const struct sight *sight, struct claim claim)
{
    const int area = grid_area(sight->size);
    struct proof proof = {claim, PATTERN_COUNT, PATTERN_COUNT,
                          NEW_ARRAY(struct point, (size_t)area), 0};
    for (int i = 0; i < area; i++) {
        const struct point at = grid_point(sight->size, i);
        if (is_number(sight, i) && clue_at(sight, at).cells.count > 0) {
            proof.numbers[proof.count++] = at;
        }
    }
    struct proof_check check = {.sight = sight, .counts_mines = true, .steps_left = PROOF_STEPS};
    proof.count = proof_check_shrink(&check, claim.cell, proof.numbers, proof.count);
    return proof;
}

struct proof proof_find(const struct sight *sight, const struct claim *claims, int count)
{
    assert(count > 0);
    struct proof proof = {0};
    const bool found = find_pattern(sight, claims, count, pattern_match_one, &proof) ||
                       find_plain_count(sight, claims[0], &proof) ||
                       find_pattern(sight, claims, count, pattern_match, &proof) ||
                       find_several(sight, claims, count, &proof);
    return found ? proof : prove_by_count(sight, claims[0]);
}

void proof_free(struct proof *proof)
{
    free(proof->numbers);
    *proof = (struct proof){0};
}
