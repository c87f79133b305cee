/* Dealing with an opening, and no-guess boards. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "mines/rules/deal.h"
#include "mines/rules/minefield.h"
#include "mines/solver/no_guess.h"
#include "mines/solver/solver.h"
#include "support/suite.h"

struct request {
    struct size size;
    int mines;
    int boards;
};

static struct point random_cell(struct size size, struct random *random)
{
    return grid_point(size, random_below(random, grid_area(size)));
}

static struct mines_setup generate(struct request request, int seed, long slice)
{
    struct random random = random_seeded((uint64_t)seed, 0);
    struct mines_setup board = {request.size, request.mines, .has_start = true,
                                .start = random_cell(request.size, &random)};
    struct no_guess *search = no_guess_create(board.size, board.mines, board.start, random);
    while (no_guess_advance(search, slice) == SEARCH_RUNNING) {
        ck_assert_int_lt(no_guess_percent(search), 100);
    }
    struct error error;
    ck_assert_msg(no_guess_result(search, &board.map, &error), "%s", error.message);
    no_guess_destroy(search);
    ck_assert_msg(mines_setup_check(&board, &error), "%s", error.message);
    ck_assert_int_eq(minemap_number(&board.map, grid_cell(board.size, board.start)), 0);
    return board;
}

START_TEST(an_opening_is_as_clear_as_the_mines_allow)
{
    const struct size size = {4, 4};
    struct random random = random_seeded(1, 0);
    for (int mines = 1; mines < grid_area(size); mines++) {
        for (int cell = 0; cell < grid_area(size); cell++) {
            struct minemap map = deal_opening(size, mines, grid_point(size, cell), &random);
            const int room = grid_area(size) - 1 - grid_neighbours(size, cell).count;
            ck_assert_int_eq(map.mines, mines);
            ck_assert(!map.mined[cell]);
            ck_assert_int_eq(minemap_number(&map, cell), mines > room ? mines - room : 0);
            minemap_free(&map);
        }
    }
}
END_TEST

/* Small fields are sets of cells, for a player that shares no code with the solver. */
struct small_game {
    struct size size;
    unsigned mines;
    unsigned open;
};

static int number_in(struct size size, unsigned mines, int cell)
{
    const struct neighbours around = grid_neighbours(size, cell);
    int number = 0;
    for (int i = 0; i < around.count; i++) {
        number += (int)(mines >> around.cells[i] & 1);
    }
    return number;
}

static bool fits(const struct small_game *game, unsigned layout)
{
    bool fitting =
        (layout & game->open) == 0 && __builtin_popcount(layout) == __builtin_popcount(game->mines);
    for (int cell = 0; fitting && cell < grid_area(game->size); cell++) {
        fitting = (game->open >> cell & 1) == 0 ||
                  number_in(game->size, layout, cell) == number_in(game->size, game->mines, cell);
    }
    return fitting;
}

/* Opens the cells that no fitting layout mines, for as long as there are new ones. */
static bool brute_force_finishes(struct small_game game)
{
    const unsigned all = (1U << grid_area(game.size)) - 1;
    for (unsigned before = 0; game.open != before;) {
        before = game.open;
        const unsigned covered = all & ~game.open;
        unsigned doubtful = 0;
        for (unsigned layout = covered; layout != 0; layout = (layout - 1) & covered) {
            doubtful |= fits(&game, layout) ? layout : 0;
        }
        game.open = all & ~doubtful;
    }
    return (game.open | game.mines) == all;
}

static unsigned set_of(const struct minemap *map)
{
    unsigned mines = 0;
    for (int cell = 0; cell < grid_area(map->size); cell++) {
        mines |= (unsigned)map->mined[cell] << cell;
    }
    return mines;
}

static const struct request small_requests[] = {
    {{4, 4}, 3, 40}, {{4, 4}, 5, 40}, {{4, 4}, 7, 40}, {{6, 3}, 6, 15}, {{2, 8}, 4, 20},
};

START_TEST(brute_force_finishes_small_boards)
{
    for (int seed = 0; seed < small_requests[_i].boards; seed++) {
        struct mines_setup board = generate(small_requests[_i], seed, NO_GUESS_STEP_LIMIT);
        const unsigned start = 1U << grid_cell(board.size, board.start);
        ck_assert(brute_force_finishes((struct small_game){board.size, set_of(&board.map), start}));
        mines_setup_free(&board);
    }
}
END_TEST

START_TEST(every_fair_board_is_dealt_about_equally_often)
{
    enum {
        CELLS = 16,
        MINES = 3,
        DEALS = 12000,
        OPENING = 0x33
    };
    const struct size size = {4, 4};
    int *dealt = NEW_ARRAY(int, (size_t)1 << CELLS);
    for (int seed = 0; seed < DEALS; seed++) {
        struct no_guess *search =
            no_guess_create(size, MINES, (struct point){0, 0}, random_seeded((uint64_t)seed, 0));
        struct minemap map;
        struct error error;
        no_guess_advance(search, NO_GUESS_STEP_LIMIT);
        if (no_guess_result(search, &map, &error)) {
            dealt[set_of(&map)]++;
            minemap_free(&map);
        }
        no_guess_destroy(search);
    }
    int fair = 0;
    double squares = 0;
    for (unsigned mines = 0; mines < 1U << CELLS; mines++) {
        if (__builtin_popcount(mines) == MINES && (mines & OPENING) == 0) {
            const bool is_fair = brute_force_finishes((struct small_game){size, mines, 1});
            ck_assert_int_eq(dealt[mines] > 0, is_fair);
            fair += is_fair;
            squares += (double)dealt[mines] * dealt[mines];
        }
    }
    const double chi_squared = squares * fair / DEALS - DEALS; /* its mean is `fair` - 1 */
    ck_assert_double_lt(chi_squared, 1.5 * fair);
    free(dealt);
}
END_TEST

/* Opens all that a new solver proves from the sight alone, and says whether there was any. */
static bool play_a_round(struct minefield *field)
{
    struct solver solver;
    solver_read(&solver, &field->sight);
    const int before = field->safe_left;
    for (int spot; field->safe_left > 0 && (spot = solver_find_safe(&solver)) != NO_SPOT;) {
        const struct point at = knowledge_point(&solver.knowledge, spot);
        minefield_open(field, at);
        if (!tile_is_number(sight_tile(&field->sight, at))) {
            ck_abort_msg("%d,%d was no safe cell", at.x, at.y);
        }
        knowledge_open(&solver.knowledge, spot, (int)sight_tile(&field->sight, at));
    }
    solver_free(&solver);
    return field->safe_left < before;
}

static const struct request requests[] = {
    {{9, 9}, 10, 30},   {{9, 9}, 35, 20},   {{9, 9}, 72, 30},      {{30, 16}, 99, 20},
    {{30, 16}, 170, 5}, {{30, 16}, 240, 2}, {{100, 100}, 2000, 1}, {{255, 255}, 13000, 1},
};

START_TEST(a_fresh_solver_finishes_boards_of_any_size_and_density)
{
    for (int seed = 0; seed < requests[_i].boards; seed++) {
        struct mines_setup board = generate(requests[_i], seed, NO_GUESS_STEP_LIMIT);
        struct minefield *field = minefield_create(&board);
        while (field->safe_left > 0) {
            ck_assert_msg(play_a_round(field), "seed %d needs a guess", seed);
        }
        minefield_destroy(field);
        mines_setup_free(&board);
    }
}
END_TEST

START_TEST(slicing_the_work_does_not_change_the_board)
{
    const struct request request = {.size = {30, 16}, .mines = 170};
    struct mines_setup whole = generate(request, 1, NO_GUESS_STEP_LIMIT);
    struct mines_setup sliced = generate(request, 1, 5000);
    ck_assert_mem_eq(whole.map.mined, sliced.map.mined, (size_t)grid_area(request.size));
    mines_setup_free(&whole);
    mines_setup_free(&sliced);
}
END_TEST

/* In two columns, an odd count leaves a row with one mine, and no number can tell its side. */
START_TEST(an_impossible_request_gives_no_board)
{
    struct no_guess *search =
        no_guess_create((struct size){2, 30}, 9, (struct point){0, 0}, random_seeded(1, 0));
    struct minemap map;
    struct error error;
    ck_assert_int_eq(no_guess_advance(search, NO_GUESS_STEP_LIMIT), SEARCH_FAILED);
    ck_assert(!no_guess_result(search, &map, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "2x30 with 9 mines"));
    no_guess_destroy(search);
    ck_assert(no_guess_check((struct size){9, 9}, 72, &error));
    ck_assert(!no_guess_check((struct size){9, 9}, 73, &error));
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("no_guess");
    tcase_set_timeout(tests, 60);
    tcase_add_test(tests, an_opening_is_as_clear_as_the_mines_allow);
    tcase_add_loop_test(tests, brute_force_finishes_small_boards, 0, CASE_COUNT(small_requests));
    tcase_add_test(tests, every_fair_board_is_dealt_about_equally_often);
    tcase_add_loop_test(tests, a_fresh_solver_finishes_boards_of_any_size_and_density, 0,
                        CASE_COUNT(requests));
    tcase_add_test(tests, slicing_the_work_does_not_change_the_board);
    tcase_add_test(tests, an_impossible_request_gives_no_board);
    return suite_of("mines_no_guess", tests);
}
