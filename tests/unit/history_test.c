/* The latest games of a table, and their text form. */
#include "store/history.h"
#include "support/suite.h"

START_TEST(the_text_reads_back)
{
    struct history history;
    struct buffer text = {0};
    ck_assert(history_parse(&history, " won:12345  LOST lost:900 won:0:163:80"));
    ck_assert_int_eq(history_wins(&history, 0, history.count), 2);
    history_write(&history, &text);
    ck_assert_str_eq(buffer_text(&text), "won:12345 lost lost:900 won:0:163:80");
    buffer_free(&text);
}
END_TEST

static const char *const faults[] = {"drawn", "won:",        "won:-1",     "won:1:2",
                                     ":3",    "won:1:2:3:4", "won:1:2:-3", "won::2:3"};

START_TEST(a_wrong_word_is_refused)
{
    struct history history;
    ck_assert(!history_parse(&history, faults[_i]));
}
END_TEST

START_TEST(only_the_latest_games_are_kept)
{
    struct history history = {0};
    for (int i = 0; i < HISTORY_LIMIT + 5; i++) {
        history_add(&history, (struct past_game){.won = true, .result = i});
    }
    ck_assert_int_eq(history.count, HISTORY_LIMIT);
    ck_assert_int_eq(history.games[0].result, 5);
    ck_assert_int_eq(history.games[HISTORY_LIMIT - 1].result, HISTORY_LIMIT + 4);

    struct buffer text = {0};
    history_write(&history, &text);
    ck_assert(history_parse(&history, buffer_text(&text)));
    buffer_add(&text, " lost");
    ck_assert(!history_parse(&history, buffer_text(&text)));
    buffer_free(&text);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("history");
    tcase_add_test(tests, the_text_reads_back);
    tcase_add_loop_test(tests, a_wrong_word_is_refused, 0, CASE_COUNT(faults));
    tcase_add_test(tests, only_the_latest_games_are_kept);
    return suite_of("history", tests);
}
