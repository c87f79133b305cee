/* The tables of the hall of fame, in memory. */
#include <limits.h>

#include "store/records.h"
#include "support/suite.h"

static int finish(struct record_table *table, enum phase phase, int64_t result)
{
    const struct summary summary = {phase, table->key.ranking, .time = result, .score = result};
    struct outcome outcome = outcome_of(&table->key, summary);
    outcome.record.date = table->played;
    return record_table_count(table, &outcome);
}

START_TEST(a_shorter_time_goes_above_and_a_tie_below)
{
    struct record_table table = {.key.ranking = RANKING_TIME};
    ck_assert_int_eq(finish(&table, PHASE_WON, 5000), 0);
    ck_assert_int_eq(finish(&table, PHASE_WON, 5000), 1);
    ck_assert_int_eq(finish(&table, PHASE_WON, 0), 0);
    ck_assert_int_eq(finish(&table, PHASE_WON, 0), 1);
    ck_assert_int_eq(finish(&table, PHASE_LOST, 1), NO_PLACE);
    ck_assert_int_eq(table.count, 4);
    ck_assert_int_eq(table.entries[0].date, 2);
    ck_assert_int_eq(table.entries[2].date, 0);
}
END_TEST

START_TEST(any_finished_game_with_points_competes_for_ten_places)
{
    struct record_table table = {.key.ranking = RANKING_SCORE};
    ck_assert_int_eq(finish(&table, PHASE_LOST, 0), NO_PLACE);
    ck_assert_int_eq(finish(&table, PHASE_RUNNING, 5), 0);
    for (int score = 10; score <= 100; score += 10) {
        ck_assert_int_eq(finish(&table, PHASE_LOST, score), 0);
    }
    ck_assert_int_eq(finish(&table, PHASE_LOST, 10), NO_PLACE);
    ck_assert_int_eq(finish(&table, PHASE_WON, 11), 9);
    ck_assert_int_eq(table.count, 10);
    ck_assert_int_eq(table.entries[0].result, 100);
    ck_assert_int_eq(table.entries[9].result, 11);
}
END_TEST

START_TEST(a_loss_or_giving_up_ends_a_streak)
{
    static const enum phase phases[] = {PHASE_WON, PHASE_LOST,    PHASE_WON,
                                        PHASE_WON, PHASE_RUNNING, PHASE_WON};
    struct record_table table = {.key.ranking = RANKING_TIME};
    for (int i = 0; i < CASE_COUNT(phases); i++) {
        finish(&table, phases[i], 1);
    }
    ck_assert_int_eq(table.played, 6);
    ck_assert_int_eq(table.won, 4);
    ck_assert_int_eq(table.streak, 1);
    ck_assert_int_eq(table.best_streak, 2);
    table.played = INT_MAX;
    finish(&table, PHASE_LOST, 1);
    ck_assert_int_eq(table.played, INT_MAX);
}
END_TEST

START_TEST(a_key_survives_new_and_reordered_parameters)
{
    static const struct parameter parameters[] = {
        {"width", NULL, PARAMETER_NUMBER, 1, 99, .fallback = 9},
        {"height", NULL, PARAMETER_NUMBER, 1, 99, .fallback = 9},
        {"width", NULL, PARAMETER_NUMBER, 1, 99, .fallback = 9},
        {"added", NULL, PARAMETER_NUMBER, 0, 1, .fallback = 0},
    };
    const struct schema earlier = {parameters, 2};
    const struct schema later = {parameters + 1, 3};
    struct header header = {0};
    header_set(&header, HEADER_PRESET, "wide");
    header_set(&header, "width", "30");
    header_set(&header, "height", "16");
    struct table_key before;
    struct table_key after;
    ck_assert(table_key_make(&before, &header, earlier, RANKING_TIME));
    ck_assert_str_eq(before.rules, "height=16 width=30");

    header_set(&header, "added", "0");
    ck_assert(table_key_make(&after, &header, later, RANKING_TIME));
    ck_assert(table_key_equal(&before, &after));
    header_set(&header, "added", "1");
    ck_assert(table_key_make(&after, &header, later, RANKING_TIME));
    ck_assert(!table_key_equal(&before, &after));
    ck_assert(!table_key_make(&after, &header, later, RANKING_NONE));
    header_free(&header);
}
END_TEST

START_TEST(a_tie_goes_below_in_a_best_list_too)
{
    struct record_table table = {.key.ranking = RANKING_TIME};
    for (int date = 1; date <= 2; date++) {
        record_table_rate(&table, &(struct record){.date = date},
                          (struct rating){.list = "speed", .value = 5});
    }
    ck_assert_int_eq(table.lists[0].entries[0].date, 1);
    ck_assert_int_eq(table.lists[0].entries[1].date, 2);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("records");
    tcase_add_test(tests, a_shorter_time_goes_above_and_a_tie_below);
    tcase_add_test(tests, any_finished_game_with_points_competes_for_ten_places);
    tcase_add_test(tests, a_loss_or_giving_up_ends_a_streak);
    tcase_add_test(tests, a_key_survives_new_and_reordered_parameters);
    tcase_add_test(tests, a_tie_goes_below_in_a_best_list_too);
    return suite_of("records", tests);
}
