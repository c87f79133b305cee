/* The solver against brute force on small fields, and against algebra on the largest. */
#include <check.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "mines/rules/deal.h"
#include "mines/solver/self_play.h"
#include "support/suite.h"

enum {
    SMALL_CELLS = 20,
    CASES = 40,
    POSITIONS_PER_CASE = 10
};

static const double tolerance = 1e-11;

/* Opens each safe cell of a random field with a chance of `percent`. */
static struct sight random_sight(struct size size, int mines, int percent, struct random *random)
{
    struct minemap map = deal_safe(size, mines, (struct point){0, 0}, random);
    struct sight sight = {size, mines, NEW_ARRAY(uint8_t, (size_t)grid_area(size))};
    for (int cell = 0; cell < grid_area(size); cell++) {
        const bool open = !map.mined[cell] && random_below(random, 100) < percent;
        sight.tiles[cell] =
            (uint8_t)(open ? minemap_number(&map, cell) : TILE_COVERED + random_below(random, 2));
    }
    minemap_free(&map);
    return sight;
}

static struct sight sight_of(int width, int mines, const char *cells)
{
    const int area = (int)strlen(cells);
    struct sight sight = {{width, area / width}, mines, NEW_ARRAY(uint8_t, (size_t)area)};
    for (int cell = 0; cell < area; cell++) {
        sight.tiles[cell] = (uint8_t)(cells[cell] == '.' ? TILE_COVERED : cells[cell] - '0');
    }
    return sight;
}

static bool layout_fits(const struct sight *sight, const unsigned *around, unsigned layout)
{
    for (int cell = 0; cell < grid_area(sight->size); cell++) {
        if (tile_is_number(sight->tiles[cell]) &&
            ((layout >> cell & 1) ||
             __builtin_popcount(layout & around[cell]) != sight->tiles[cell])) {
            return false;
        }
    }
    return true;
}

/* Tries every layout. Returns how many fit, and in `mined` how many of them mine each cell. */
static int brute_force(const struct sight *sight, int mined[SMALL_CELLS])
{
    const int area = grid_area(sight->size);
    unsigned around[SMALL_CELLS] = {0};
    unsigned covered = 0;
    for (int cell = 0; cell < area; cell++) {
        const struct neighbours neighbours = grid_neighbours(sight->size, cell);
        for (int i = 0; i < neighbours.count; i++) {
            around[cell] |= 1U << neighbours.cells[i];
        }
        covered |= (unsigned)!tile_is_number(sight->tiles[cell]) << cell;
    }
    int fitting = 0;
    for (unsigned layout = covered; layout != 0; layout = (layout - 1) & covered) {
        if (__builtin_popcount(layout) == sight->mines && layout_fits(sight, around, layout)) {
            fitting++;
            for (int cell = 0; cell < area; cell++) {
                mined[cell] += (int)(layout >> cell & 1);
            }
        }
    }
    return fitting;
}

static double chance_at(const struct solver *solver, int cell)
{
    const struct knowledge *knowledge = &solver->knowledge;
    return odds_chance(&solver->odds, knowledge,
                       knowledge_spot(knowledge, grid_point(knowledge->size, cell)));
}

static void assert_matches_brute_force(const struct sight *sight, bool deduce)
{
    int mined[SMALL_CELLS] = {0};
    const int fitting = brute_force(sight, mined);
    struct solver solver;
    solver_read(&solver, sight);
    const enum accuracy accuracy =
        deduce ? solver_study(&solver)
               : odds_compute(&solver.odds, &solver.knowledge, ODDS_STEPS_QUICK);
    ck_assert_int_eq(accuracy, fitting > 0 ? ODDS_EXACT : ODDS_IMPOSSIBLE);
    for (int cell = 0; fitting > 0 && cell < grid_area(sight->size); cell++) {
        const double chance = chance_at(&solver, cell);
        if (fabs(chance - (double)mined[cell] / fitting) > tolerance ||
            (chance <= 0) != (mined[cell] == 0) || (chance >= 1) != (mined[cell] == fitting)) {
            ck_abort_msg("cell %d has %.15f, not %d/%d", cell, chance, mined[cell], fitting);
        }
    }
    ck_assert(fitting == 0 || fabs(solver.odds.log_layouts - log(fitting)) < tolerance);
    solver_free(&solver);
}

START_TEST(odds_match_brute_force)
{
    static const struct size sizes[] = {{5, 4}, {4, 4}, {10, 2}, {3, 6}, {18, 1}};
    struct random random = random_seeded((uint64_t)_i, 0);
    for (int i = 0; i < POSITIONS_PER_CASE; i++) {
        struct sight sight =
            random_sight(sizes[i % CASE_COUNT(sizes)], 2 + random_below(&random, 7), 45, &random);
        /* Every third position is spoilt, which may or may not make it impossible. */
        if (i % 3 == 0) {
            sight.tiles[random_below(&random, grid_area(sight.size))] =
                (uint8_t)random_below(&random, 4);
            sight.mines += random_below(&random, 3) - 1;
        }
        assert_matches_brute_force(&sight, false);
        assert_matches_brute_force(&sight, true);
        free(sight.tiles);
    }
}
END_TEST

static const struct {
    int width;
    int mines;
    const char *cells;
    const char *cause;
} contradictions[] = {
    {3, 1, "4.....", "the 4 at 0,0"},
    {6, 1, "1....1", "at least 2 mines"},
    {5, 4, ".1...", "at most 3 mines"},
};

START_TEST(a_contradiction_is_named)
{
    struct sight sight =
        sight_of(contradictions[_i].width, contradictions[_i].mines, contradictions[_i].cells);
    struct solver solver;
    struct error error;
    solver_read(&solver, &sight);
    ck_assert_int_eq(solver_study(&solver), ODDS_IMPOSSIBLE);
    odds_explain(&solver.odds, &solver.knowledge, &error);
    ck_assert_msg(strstr(error.message, contradictions[_i].cause) != NULL, "%s", error.message);
    ck_assert_int_eq(solver_advise(&solver).spot, NO_SPOT);
    solver_free(&solver);
    free(sight.tiles);
}
END_TEST

/*
 * 51 by 63 islands of two 1s that share cells, so each holds one mine or two. Any total between is
 * possible, but near its ends only through layouts far rarer than a double can hold.
 */
START_TEST(the_largest_field_neither_overflows_nor_underflows)
{
    static const int totals[] = {3213, 3300, 13000, 32000, 32890};
    const struct size size = {GRID_SIDE_LIMIT, GRID_SIDE_LIMIT};
    struct sight sight = {size, totals[_i], NEW_ARRAY(uint8_t, GRID_CELL_LIMIT)};
    for (int cell = 0; cell < GRID_CELL_LIMIT; cell++) {
        const struct point at = grid_point(size, cell);
        const bool clue = at.y % 4 == 1 && at.y < 252 && (at.x % 5 == 1 || at.x % 5 == 2);
        sight.tiles[cell] = clue ? 1 : TILE_COVERED;
    }
    struct solver solver;
    solver_read(&solver, &sight);
    solver.step_limit = 10L * ODDS_STEPS_THOROUGH;
    ck_assert_int_eq(solver_study(&solver), ODDS_EXACT);
    double total = 0;
    for (int cell = 0; cell < GRID_CELL_LIMIT; cell++) {
        total += chance_at(&solver, cell);
    }
    ck_assert_double_eq_tol(total, totals[_i], 1e-6);
    /* The islands are alike, and each 1 has one mine among 4 shared cells and 3 of its own. */
    ck_assert_double_eq_tol(chance_at(&solver, 0),
                            chance_at(&solver, grid_cell(size, (struct point){250, 248})),
                            tolerance);
    ck_assert_double_eq_tol(3 * chance_at(&solver, 0) + 4 * chance_at(&solver, 1), 1, tolerance);
    solver_free(&solver);
    free(sight.tiles);
}
END_TEST

START_TEST(past_its_budget_it_gives_an_estimate_and_says_so)
{
    struct random random = random_seeded(1, 0);
    struct sight sight = random_sight((struct size){60, 60}, 1200, 35, &random);
    struct solver solver;
    solver_read(&solver, &sight);
    ck_assert_int_eq(odds_compute(&solver.odds, &solver.knowledge, ODDS_STEPS_QUICK),
                     ODDS_ESTIMATED);
    ck_assert_int_eq(odds_conclude(&solver.odds, &solver.knowledge), 0);
    double total = 0;
    for (int cell = 0; cell < grid_area(sight.size); cell++) {
        total += chance_at(&solver, cell);
    }
    ck_assert_double_eq_tol(total, sight.mines, sight.mines * 0.02);
    solver_free(&solver);
    free(sight.tiles);
}
END_TEST

START_TEST(it_never_loses_on_a_certain_move_and_wins_its_share)
{
    enum {
        GAMES = 400
    };
    struct self_play play;
    self_play_create(&play, (struct size){16, 16}, 40, DEALING_SAFE, 1);
    int wins = 0;
    for (int games = 0; games < GAMES; games += phase_is_over(play.phase)) {
        if (self_play_move(&play).certain && play.phase == PHASE_LOST) {
            ck_abort_msg("a cell that was proved safe held a mine");
        }
        wins += play.phase == PHASE_WON;
    }
    /* The best solvers win 78%; these bounds are three standard errors away. */
    ck_assert_int_ge(wins, GAMES * 72 / 100);
    ck_assert_int_le(wins, GAMES * 85 / 100);
    self_play_free(&play);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("solver");
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, odds_match_brute_force, 0, CASES);
    tcase_add_loop_test(tests, a_contradiction_is_named, 0, CASE_COUNT(contradictions));
    tcase_add_loop_test(tests, the_largest_field_neither_overflows_nor_underflows, 0, 5);
    tcase_add_test(tests, past_its_budget_it_gives_an_estimate_and_says_so);
    tcase_add_test(tests, it_never_loses_on_a_certain_move_and_wins_its_share);
    return suite_of("mines solver", tests);
}
