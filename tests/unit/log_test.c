#include "core/log.h"

#include <check.h>
#include <string.h>

#include "mines/rules/rules.h"
#include "support/suite.h"

#define HEAD "cmines log 1\nwidth 2\nmoves\n"

static const char *const spellings[] = {
    HEAD "0 open 1 0\n25 aid\n",
    ("\xEF\xBB\xBF"
     "cmines log 1\r\nwidth 2\r\nmoves\r\n0 open 1 0\r\n25 aid\r\n"),
    "CMINES LOG 1\n\n  width\t2 \nMoves\n0  OPEN 1 0\n\n25 Aid",
};

START_TEST(a_log_reads_the_same_however_it_was_saved)
{
    struct log log;
    struct error error;
    ck_assert(log_parse(&log, &mines_rules, spellings[_i], strlen(spellings[_i]), &error));
    struct buffer text = {0};
    log_write(&log, &mines_rules, &text);
    ck_assert_str_eq(buffer_text(&text), spellings[0]);
    buffer_free(&text);
    log_free(&log);
}
END_TEST

static const struct {
    const char *text;
    const char *cause;
} refusals[] = {
    {"", "empty"},
    {"hello\n", "not a cmines replay"},
    {"ctetris log 1\nmoves\n", "for ctetris"},
    {"cmines log 3\nmoves\n", "newer"},
    {"cmines log 1\nwidth 2\n", "inside its header"},
    {HEAD "0 dance\n", "line 4: unknown move \"dance\""},
    {HEAD "0 open 1\n", "wrong arguments"},
    {HEAD "0 open 1 2 3\n", "wrong arguments"},
    {HEAD "0 open 1 99999999999\n", "wrong arguments"},
    {HEAD "-1 aid\n", "not a time"},
    {HEAD "99999999999 aid\n", "not a time"},
    {HEAD "5 aid\n4 aid\n", "line 5: time goes backwards"},
    {HEAD "0 \033[2J\n", "\"?[2J\""},
};

START_TEST(a_bad_log_is_refused_with_its_cause)
{
    struct log log;
    struct error error;
    ck_assert(!log_parse(&log, &mines_rules, refusals[_i].text, strlen(refusals[_i].text), &error));
    ck_assert_msg(strstr(error.message, refusals[_i].cause) != NULL, "%s", error.message);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("text");
    tcase_add_loop_test(tests, a_log_reads_the_same_however_it_was_saved, 0, CASE_COUNT(spellings));
    tcase_add_loop_test(tests, a_bad_log_is_refused_with_its_cause, 0, CASE_COUNT(refusals));
    return suite_of("log", tests);
}
