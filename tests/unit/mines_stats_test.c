/* 3BV, openings, islands and ZiNi. */
#include <string.h>

#include "mines/formats/game_id.h"
#include "mines/rules/deal.h"
#include "mines/rules/stats.h"
#include "support/suite.h"

static struct minefield *field_of(const char *id)
{
    struct mines_setup setup;
    struct error error;
    ck_assert_msg(game_id_parse(&setup, id, &error), "%s", error.message);
    struct minefield *field = minefield_create(&setup);
    mines_setup_free(&setup);
    return field;
}

static const struct {
    const char *id;
    int bbbv;
    int openings;
    int islands;
    int zini;
} boards[] = {
    {"3x3:u800", 1, 1, 0, 1}, /* a mine in the corner */
    {"3x3:u080", 8, 0, 1, 5}, /* in the middle: open, flag and chord, then chord twice more */
    {"3x3:u808", 2, 2, 0, 2}, /* two openings that share a number */
    {"3x2:u48", 4, 0, 2, 4},  /* a wall between two islands */
};

START_TEST(small_boards_have_the_stats_of_the_definitions)
{
    struct minefield *field = field_of(boards[_i].id);
    const struct mines_stats stats = mines_stats_of(field);
    ck_assert_int_eq(stats.bbbv, boards[_i].bbbv);
    ck_assert_int_eq(stats.openings, boards[_i].openings);
    ck_assert_int_eq(stats.islands, boards[_i].islands);
    ck_assert_int_eq(stats.zini, boards[_i].zini);
    ck_assert_int_eq(stats.solved_bbbv, 0);
    minefield_destroy(field);
}
END_TEST

START_TEST(an_opening_is_solved_only_with_all_its_rim)
{
    struct minefield *field = field_of("3x3:u808");
    minefield_mark(field, (struct point){1, 0}, TILE_FLAG);
    minefield_open(field, (struct point){2, 0});
    ck_assert_int_eq(mines_stats_of(field).solved_bbbv, 0);
    minefield_mark(field, (struct point){1, 0}, TILE_COVERED);
    minefield_open(field, (struct point){1, 0});
    ck_assert_int_eq(mines_stats_of(field).solved_bbbv, 1);
    minefield_destroy(field);
}
END_TEST

static int open_each(struct minefield *field, bool zeros)
{
    int clicks = 0;
    for (int cell = 0; cell < grid_area(field->map.size); cell++) {
        const bool wanted = !zeros || minemap_number(&field->map, cell) == 0;
        if (wanted && !field->map.mined[cell] && field->sight.tiles[cell] == TILE_COVERED) {
            minefield_open(field, grid_point(field->map.size, cell));
            clicks++;
        }
    }
    return clicks;
}

START_TEST(the_3bv_is_what_a_perfect_game_without_flags_takes)
{
    struct random random = random_seeded((uint64_t)_i, 0);
    const struct size size = _i == 0 ? (struct size){255, 255} : (struct size){30, 16};
    struct mines_setup setup = {.size = size, .mines = grid_area(size) / (5 + _i)};
    setup.map = deal_safe(size, setup.mines, (struct point){0, 0}, &random);
    struct minefield *field = minefield_create(&setup);
    const int openings = open_each(field, true);
    const int numbers = open_each(field, false);
    const struct mines_stats stats = mines_stats_of(field);
    ck_assert_int_eq(stats.openings, openings);
    ck_assert_int_eq(stats.bbbv, openings + numbers);
    ck_assert_int_eq(stats.solved_bbbv, stats.bbbv);
    ck_assert_int_le(stats.zini, stats.bbbv);
    minefield_destroy(field);
    mines_setup_free(&setup);
}
END_TEST

START_TEST(no_rate_divides_by_zero)
{
    double rate = 0;
    struct mines_stats stats = {.bbbv = 9, .solved_bbbv = 3};
    ck_assert(!mines_stats_speed(&stats, &rate));
    ck_assert(!mines_stats_efficiency(&stats, &rate));
    stats.time = 1500;
    stats.clicks = 4;
    ck_assert(mines_stats_speed(&stats, &rate));
    ck_assert_double_eq_tol(rate, 2, 1e-12);
    ck_assert(mines_stats_efficiency(&stats, &rate));
    ck_assert_double_eq_tol(rate, 0.75, 1e-12);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("figures");
    tcase_add_loop_test(tests, small_boards_have_the_stats_of_the_definitions, 0,
                        CASE_COUNT(boards));
    tcase_add_test(tests, an_opening_is_solved_only_with_all_its_rim);
    tcase_add_loop_test(tests, the_3bv_is_what_a_perfect_game_without_flags_takes, 0, 10);
    tcase_add_test(tests, no_rate_divides_by_zero);
    return suite_of("mines figures", tests);
}
