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
    PAIR_REACH = 2, /* numbers that are further apart share no cell */
};

static bool is_number(const struct sight *sight, int cell)
{
    return tile_is_number((enum tile)sight->tiles[cell]);
}

static bool touches(struct point a, struct point b)
{
    return abs(a.x - b.x) <= 1 && abs(a.y - b.y) <= 1;
}

/* How many covered cells touch both `a` and `b`, which may be the same. */
static int covered_between(const struct sight *sight, struct point a, struct point b)
{
    const struct neighbours around = grid_neighbours(sight->size, grid_cell(sight->size, a));
    int count = 0;
    for (int i = 0; i < around.count; i++) {
        const int cell = around.cells[i];
        count += !is_number(sight, cell) && touches(grid_point(sight->size, cell), b);
    }
    return count;
}

static bool one_settles(const struct sight *sight, struct point number, bool mined)
{
    return (int)sight_tile(sight, number) == (mined ? covered_between(sight, number, number) : 0);
}

/* Whether the cells that touch `near` and not `far` are all mines, or all safe. */
static bool two_settle(const struct sight *sight, struct point near, struct point far, bool mined)
{
    const int near_mines = (int)sight_tile(sight, near);
    const int far_mines = (int)sight_tile(sight, far);
    const int shared = covered_between(sight, near, far);
    if (mined) {
        return near_mines - far_mines == covered_between(sight, near, near) - shared;
    }
    return far_mines - (covered_between(sight, far, far) - shared) == near_mines;
}

static bool find_partner(const struct sight *sight, struct point cell, struct point near,
                         bool mined, struct point *far)
{
    for (far->y = near.y - PAIR_REACH; far->y <= near.y + PAIR_REACH; far->y++) {
        for (far->x = near.x - PAIR_REACH; far->x <= near.x + PAIR_REACH; far->x++) {
            if (grid_contains(sight->size, *far) && tile_is_number(sight_tile(sight, *far)) &&
                !touches(*far, cell) && two_settle(sight, near, *far, mined)) {
                return true;
            }
        }
    }
    return false;
}

/* Looks for a proof by `count` numbers, which is one or two. */
static bool find_short(const struct sight *sight, struct point cell, bool mined, int count,
                       struct proof *proof)
{
    const struct neighbours around = grid_neighbours(sight->size, grid_cell(sight->size, cell));
    for (int i = 0; i < around.count; i++) {
        struct point pair[2] = {grid_point(sight->size, around.cells[i])};
        if (is_number(sight, around.cells[i]) &&
            (count == 1 ? one_settles(sight, pair[0], mined)
                        : find_partner(sight, cell, pair[0], mined, &pair[1]))) {
            *proof = (struct proof){count == 1 ? PROOF_ONE_NUMBER : PROOF_TWO_NUMBERS, cell,
                                    COPY_ARRAY(struct point, pair, (size_t)count), count};
            return true;
        }
    }
    return false;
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
            if (!seen[around.cells[i]] && is_number(sight, around.cells[i]) != number) {
                seen[around.cells[i]] = true;
                queue[queued++] = around.cells[i];
            }
        }
    }
    free(queue);
    free(seen);
    return count;
}

/* Improves `best` from the `reach` numbers nearest to `cell`. True if there are more beyond. */
static bool try_several(struct proof_check *check, struct point cell, int reach, struct proof *best)
{
    struct proof proof = {PROOF_SEVERAL_NUMBERS, cell, NEW_ARRAY(struct point, (size_t)reach), 0};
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

static bool find_several(const struct sight *sight, const struct point *cells, int count,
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
            if (sight_touches_number(sight, cells[i])) {
                more = try_several(&check, cells[i], reach, best) || more;
                tried++;
            }
        }
    }
    return best->count > 0;
}

/* It starts from all that the solver knew, so it is a proof however little of it can be dropped. */
static struct proof prove_by_count(const struct sight *sight, struct point cell)
{
    const int area = grid_area(sight->size);
    struct proof proof = {PROOF_MINE_COUNT, cell, NEW_ARRAY(struct point, (size_t)area), 0};
    for (int i = 0; i < area; i++) {
        const struct point at = grid_point(sight->size, i);
        if (is_number(sight, i) && covered_between(sight, at, at) > 0) {
            proof.numbers[proof.count++] = at;
        }
    }
    struct proof_check check = {.sight = sight, .counts_mines = true, .steps_left = PROOF_STEPS};
    proof.count = proof_check_shrink(&check, cell, proof.numbers, proof.count);
    return proof;
}

struct proof proof_find(const struct sight *sight, const struct point *cells, int count, bool mined)
{
    assert(count > 0);
    struct proof proof = {0};
    for (int numbers = 1; numbers < LEAST_SEVERAL; numbers++) {
        for (int i = 0; i < count; i++) {
            if (find_short(sight, cells[i], mined, numbers, &proof)) {
                return proof;
            }
        }
    }
    return find_several(sight, cells, count, &proof) ? proof : prove_by_count(sight, cells[0]);
}

void proof_free(struct proof *proof)
{
    free(proof->numbers);
    *proof = (struct proof){0};
}
