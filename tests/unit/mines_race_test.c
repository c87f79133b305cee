/* The rules of a race, and what its maps show. */
#include "mines/rules/rules.h"
#include "mines/view/race.h"
#include "support/suite.h"

/* 9x9, with two mines in the top row. */
static struct seat race(void)
{
    struct header header = {0};
    struct seat seat;
    struct error error;
    header_set(&header, "width", "9");
    header_set(&header, "height", "9");
    header_set(&header, "mines", "2");
    header_set(&header, "layout", "a00000000000000000000");
    header_set(&header, "penalty", "5000");
    ck_assert_msg(seat_start(&seat, &mines_rules, &header, &error), "%s", error.message);
    header_free(&header);
    return seat;
}

START_TEST(a_mine_costs_five_seconds_and_becomes_a_flag)
{
    struct seat seat = race();
    const struct minefield *field = seat.state;
    ck_assert(seat_play(&seat, MINES_OPEN, 8, 8));
    seat_advance(&seat, 1000);
    ck_assert(seat_play(&seat, MINES_OPEN, 0, 0));
    ck_assert_int_eq(sight_tile(&field->sight, (struct point){0, 0}), TILE_FLAG);
    seat_advance(&seat, 5999);
    ck_assert(!seat_play(&seat, MINES_OPEN, 1, 0));
    seat_advance(&seat, 6000);
    ck_assert(seat_play(&seat, MINES_OPEN, 1, 0));
    ck_assert_int_eq(field->phase, PHASE_WON);
    seat_free(&seat);
}
END_TEST

START_TEST(a_map_is_the_same_whether_a_covered_cell_is_safe_or_not)
{
    struct seat seat = race();
    seat_play(&seat, MINES_OPEN, 8, 8);
    const int while_covered = race_map_shade(seat.state, (struct point){0, 0});
    seat_play(&seat, MINES_OPEN, 1, 0);
    ck_assert_int_eq(race_map_shade(seat.state, (struct point){0, 0}), while_covered);
    seat_free(&seat);
    seat = race();
    ck_assert_int_lt(race_map_shade(seat.state, (struct point){0, 0}), while_covered);
    seat_free(&seat);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("mines race");
    tcase_add_test(tests, a_mine_costs_five_seconds_and_becomes_a_flag);
    tcase_add_test(tests, a_map_is_the_same_whether_a_covered_cell_is_safe_or_not);
    return suite_of("mines race", tests);
}
