/* cmines --hint, as a script runs it. */
#include "support/command.h"
#include "support/suite.h"

static const struct {
    const char *text;
    const char *options;
    int status;
    const char *printed;
} runs[] = {
    {"4x1 2\n1...\n", "--json", 0,
     "{\"action\": \"flag\", \"cell\": [1, 0], \"pattern\": \"one-number\", \"numbers\": [[0, 0]], "
     "\"a\": [], \"b\": [], \"text\": \"This 1 touches only one covered cell, so that is a "
     "mine.\"}\n"},
    {"6x1 2\n1F1...\n", "--json", 0, "\"open\", \"cell\": [3, 0], \"pattern\": \"one-number\""},
    {"6x1 2\n1.1F..\n", "--json", 0, "\"unflag\", \"cell\": [3, 0]"},
    {"6x1 2\n1.1F..\n", "--json", 0, "\"numbers\": [[0, 0], [2, 0]]"},
    {"5x1 2\nF1...\n", "--json", 0, "\"action\": \"guess\""}, /* nothing proves that flag */
    {"3x3 2\n111\n...\n...\n", "--json", 0, "\"pattern\": \"1-1\""},

    {"3x3 3\n121\n...\n...\n", "--json", 0, "\"open\", \"cell\": [1, 1], \"pattern\": \"1-2-1\""},
    {"4x3 3\n1221\n....\n....\n", "--json", 0, "\"pattern\": \"1-2-2-1\""},
    {"4x3 4\n122.\n....\n....\n", "--json", 0, "\"flag\", \"cell\": [2, 1], \"pattern\": \"1-2\""},
    {"3x4 3\n1F1\n222\n...\n...\n", "--json", 0, "\"pattern\": \"reduction\""},
    {"4x2 1\n1...\n1...\n", "--json", 0, "\"pattern\": \"counting\""},
    {"2x2 1\n11\nF.\n", "--json", 0, "\"guess\", \"cell\": [1, 1]"},
    {"2x1 1\n1F\n", "--json", 0, "\"action\": null"},
    {"1...\n", "--mines 2", 0, "Flag: 1,0\nNumbers: 0,0\nThis 1 touches"},
    {"1...\n", "--mines 2 --lang zh", 0, "这个 1 只挨着"},
    {"3x1 2\n2..\n", "--json", 1, "the 2 at 0,0"},
};

START_TEST(a_position_gets_its_next_step_or_its_fault)
{
    struct command_result result =
        command_run_piped(CMINES, "--hint", runs[_i].text, runs[_i].options);
    command_assert_outcome(&result, runs[_i].status, runs[_i].printed);
    command_free(&result);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("mines hint");
    tcase_add_loop_test(tests, a_position_gets_its_next_step_or_its_fault, 0, CASE_COUNT(runs));
    return suite_of("mines hint", tests);
}
