/* Boards in a range of 3BV, and boards that fit a position. */
#include <string.h>

#include "mines/rules/minefield.h"
#include "mines/rules/three_bv.h"
#include "mines/solver/board_search.h"
#include "support/suite.h"

static const struct {
    struct size size;
    int mines;
    enum dealing rule;
    const char *range;
    const char *fault; /* or NULL */
} orders[] = {
    {{9, 9}, 10, DEALING_SAFE, "2", NULL},
    {{9, 9}, 10, DEALING_OPENING, "45-50", NULL},
    {{30, 16}, 99, DEALING_SAFE, "60-80", NULL},
    {{30, 16}, 99, DEALING_SAFE, "280-400", NULL},
    {{30, 16}, 99, DEALING_NO_GUESS, "110-130", NULL},
    {{30, 16}, 130, DEALING_NO_GUESS, "1-300", NULL},
    {{9, 9}, 10, DEALING_SAFE, "72-90", "71 safe cells"},
    {{9, 9}, 10, DEALING_SAFE, "40-30", "not a range"},
    {{9, 9}, 1, DEALING_SAFE, "20-30", "the nearest had"},
};

START_TEST(a_range_is_met_or_refused_with_the_cause)
{
    const struct mines_setup field = {orders[_i].size, orders[_i].mines, .start = {4, 4}};
    struct header header = {0};
    struct board_search search;
    struct minemap map = {0};
    struct error error = {""};
    header_set(&header, HEADER_BBBV, orders[_i].range);
    header_set_value(&header, &dealing_parameter, (int)orders[_i].rule);
    if (board_search_start(&search, &header, &field, random_seeded(1, 0), &error)) {
        board_search_advance(search, NO_GUESS_STEP_LIMIT);
        board_search_result(search, &map, &error);
        board_search_end(search);
    }
    if (orders[_i].fault != NULL) {
        ck_assert_msg(strstr(error.message, orders[_i].fault) != NULL, "%s", error.message);
    } else {
        struct bbbv_range range;
        ck_assert_msg(map.mined != NULL && bbbv_range_parse(&range, orders[_i].range, &error), "%s",
                      error.message);
        struct three_bv units = three_bv_make(&map);
        const int start = grid_cell(map.size, field.start);
        ck_assert(units.unit_count >= range.least && units.unit_count <= range.most);
        ck_assert(map.mines == field.mines && !map.mined[start]);
        ck_assert(orders[_i].rule == DEALING_SAFE || minemap_number(&map, start) == 0);
        three_bv_free(&units);
    }
    minemap_free(&map);
    header_free(&header);
}
END_TEST

START_TEST(mines_that_are_fitted_give_every_number_of_the_position)
{
    const struct size size = {30, 16};
    struct random random = random_seeded(1, 0);
    for (int game = 0; game < 20; game++) {
        struct mines_setup setup = {size, 99,
                                    .map = deal_safe(size, 99, (struct point){0, 0}, &random)};
        struct minefield *field = minefield_create(&setup);
        for (int i = 0; i < 10 * game; i++) {
            const int cell = random_below(&random, grid_area(size));
            if (!setup.map.mined[cell]) {
                minefield_open(field, grid_point(size, cell));
            }
        }
        struct fitting *fitting = fitting_create(&field->sight, random);
        struct minemap map;
        struct error error;
        while (fitting_advance(fitting, 1) == SEARCH_RUNNING) {
            ck_assert_int_le(fitting_percent(fitting), 100);
        }
        ck_assert_msg(fitting_result(fitting, &map, &error), "%s", error.message);
        ck_assert_int_eq(map.mines, 99);
        for (int cell = 0; cell < grid_area(size); cell++) {
            const int tile = field->sight.tiles[cell];
            ck_assert(tile == TILE_COVERED ||
                      (!map.mined[cell] && minemap_number(&map, cell) == tile));
        }
        minemap_free(&map);
        fitting_destroy(fitting);
        minefield_destroy(field);
        mines_setup_free(&setup);
    }
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("board search");
    tcase_add_loop_test(tests, a_range_is_met_or_refused_with_the_cause, 0, CASE_COUNT(orders));
    tcase_add_test(tests, mines_that_are_fitted_give_every_number_of_the_position);
    return suite_of("board search", tests);
}
