#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "mines/rules/minefield.h"
#include "mines/solver/next_move.h"
#include "mines/solver/verdict.h"
#include "support/suite.h"

enum {
    WIDTH = 6,
    HEIGHT = 4,
    AREA = WIDTH * HEIGHT,
    GAMES = 300,
    COVERED_LIMIT = 15, /* keeps the brute force quick */
};

static const struct size size = {WIDTH, HEIGHT};

static unsigned covered_around(const struct sight *sight, struct point at)
{
    const struct neighbours around = grid_neighbours(size, grid_cell(size, at));
    unsigned cells = 0;
    for (int i = 0; i < around.count; i++) {
        cells |= tile_is_number(sight->tiles[around.cells[i]]) ? 0 : 1U << around.cells[i];
    }
    return cells;
}

/* Whether every layout that fits the numbers, but the one at `skipped`, agrees with `mined`. */
static bool implies(const struct sight *sight, const struct proof *proof, int skipped, bool counts,
                    bool mined)
{
    unsigned covered = 0;
    unsigned around[AREA];
    for (int cell = 0; cell < AREA; cell++) {
        covered |= tile_is_number(sight->tiles[cell]) ? 0 : 1U << cell;
    }
    for (int i = 0; i < proof->count; i++) {
        around[i] = covered_around(sight, proof->numbers[i]);
    }
    unsigned layout = 0;
    do {
        bool fits = !counts || __builtin_popcount(layout) == sight->mines;
        for (int i = 0; i < proof->count && fits; i++) {
            fits = i == skipped || __builtin_popcount(layout & around[i]) ==
                                       (int)sight_tile(sight, proof->numbers[i]);
        }
        if (fits && (layout >> grid_cell(size, proof->cell) & 1U) != mined) {
            return false;
        }
        layout = (layout - covered) & covered;
    } while (layout != 0);
    return true;
}

static void check_proof(const struct sight *sight, const struct proof *proof, bool mined)
{
    const bool counts = proof->kind == PROOF_MINE_COUNT;
    ck_assert(implies(sight, proof, -1, counts, mined));
    ck_assert(!counts || !implies(sight, proof, -1, false, mined));
    ck_assert(proof->kind != PROOF_SEVERAL_NUMBERS || proof->count > 2);
    for (int i = 0; i < proof->count; i++) {
        ck_assert(!implies(sight, proof, i, counts, mined));
    }
}

static struct minefield *deal(struct random *random)
{
    struct mines_setup setup = {.size = size, .mines = 6, .map = minemap_empty(size)};
    while (setup.map.mines < setup.mines) {
        const int cell = random_below(random, AREA);
        if (!setup.map.mined[cell]) {
            minemap_lay(&setup.map, cell);
        }
    }
    struct minefield *field = minefield_create(&setup);
    mines_setup_free(&setup);
    return field;
}

/* Follows the hints, with a stray flag now and then, and with luck in place of guesses. */
static void follow_hints(struct minefield *field, struct random *random, int *kinds)
{
    while (field->phase != PHASE_WON) {
        const int any = random_below(random, AREA);
        const struct point somewhere = grid_point(size, any);
        struct proof proof;
        const struct next_move move = next_move_explain(&field->sight, somewhere, &proof);
        if (move.kind != NEXT_GUESS && field->safe_left + field->sight.mines <= COVERED_LIMIT) {
            check_proof(&field->sight, &proof, move.kind == NEXT_MINE);
            kinds[proof.kind]++;
        }
        proof_free(&proof);
        if (move.kind == NEXT_MINE) {
            minefield_mark(field, move.cell, TILE_FLAG);
        } else if (random_below(random, AREA) == 0) {
            minefield_mark(field, grid_point(size, random_below(random, AREA)), TILE_FLAG);
        } else if (move.kind != NEXT_GUESS || !field->map.mined[any]) {
            const struct point at = move.kind == NEXT_GUESS ? somewhere : move.cell;
            minefield_mark(field, at, TILE_COVERED);
            minefield_open(field, at);
        }
        ck_assert_int_ne(field->phase, PHASE_LOST);
    }
}

START_TEST(a_proof_needs_all_that_it_marks_and_nothing_else)
{
    struct random random = random_seeded(1, 0);
    int kinds[PROOF_MINE_COUNT + 1] = {0};
    for (int game = 0; game < GAMES; game++) {
        struct minefield *field = deal(&random);
        follow_hints(field, &random, kinds);
        minefield_destroy(field);
    }
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        ck_assert_int_gt(kinds[kind], 10);
    }
}
END_TEST

/* One row with two mines. The first 1 proves a mine, and the second then a safe cell. */
static const struct {
    const char *row;
    int x;
    bool chord;
    enum verdict_kind kind;
    double chance;
    double safest;
} moves[] = {
    {"1#1####", 3, false, VERDICT_SAFE, 0, 0},
    {"1#1####", 5, false, VERDICT_NEEDLESS_GUESS, 1.0 / 3, 0},
    {"1#1F###", 2, true, VERDICT_NEEDLESS_GUESS, 1, 0},
    {"1#1####", 2, true, VERDICT_SAFE, 0, 0},
    {"#1#####", 0, false, VERDICT_FORCED_GUESS, 0.5, 0.25},
};

START_TEST(a_move_is_judged_by_what_was_known)
{
    uint8_t tiles[AREA];
    const struct sight sight = {{(int)strlen(moves[_i].row), 1}, 2, tiles};
    for (int x = 0; x < sight.size.width; x++) {
        const char shown = moves[_i].row[x];
        const enum tile covered = shown == 'F' ? TILE_FLAG : TILE_COVERED;
        tiles[x] = shown == '1' ? 1 : (uint8_t)covered;
    }
    struct forecast forecast = forecast_take(&sight);
    const struct neighbours cells =
        verdict_cells(&sight, (struct point){moves[_i].x, 0}, moves[_i].chord);
    const struct verdict verdict = verdict_judge(&sight, &forecast, &cells);
    ck_assert_int_eq(verdict.kind, moves[_i].kind);
    ck_assert_double_eq_tol(verdict.chance, moves[_i].chance, 1e-9);
    ck_assert_double_eq_tol(verdict.safest_chance, moves[_i].safest, 1e-9);
    forecast_free(&forecast);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("hints");
    tcase_add_test(tests, a_proof_needs_all_that_it_marks_and_nothing_else);
    tcase_add_loop_test(tests, a_move_is_judged_by_what_was_known, 0, CASE_COUNT(moves));
    return suite_of("mines hints", tests);
}
