/* cmines --odds, as a script runs it. */
#include <stdbool.h>

#include "support/command.h"
#include "support/suite.h"

#define FIFTY_FIFTY "[[2, 0, 0.500000000000], [2, 1, 0.500000000000]]}\n"

static const struct {
    const char *text;
    const char *options;
    int status;
    const char *printed; /* on stdout after a success, and otherwise on stderr */
} runs[] = {
    {"3x1 1\n1..\n", "--json", 0,
     "{\"exact\": true, \"best\": [2, 0], "
     "\"cells\": [[1, 0, 1.000000000000], [2, 0, 0.000000000000]]}\n"},
    {"2x1 1\n1F\n", "--json", 0, "\"best\": null"},
    {"3x2 1\n01F\n01.\n", "--json", 0, FIFTY_FIFTY},
    {"01.\n01.\n", "--json --size 3x2 --mines 1", 0, FIFTY_FIFTY},
    {"01.\n01.\n", "--json --mines 1", 0, FIFTY_FIFTY},
    {"2x2 1\n..\n..\n", "--json --mines 3", 0, "[1, 1, 0.750000000000]"},
    {"3x1 1\n1..\n", "", 0, "  0 |   1   *   +\n"},
    {"3x2 1\n01.\n01.\n", "", 0, "  1 |   0   1 50%\n"},
    {"3x1 2\n2..\n", "--json", 1, "the 2 at 0,0"},
    {"3x2 2\n01.\n01.\n", "--json", 1, "but the total is 2"},
    {"2x2 1\n..\n..\n", "--mines 200", 1, "at most 4 mines, but the total is 200"},
    {"3x2 1\n01.\n01\n", "--json", 1, "standard input: line 3: the row has 2 cells, not 3"},
    {"01.\n01.\n", "--level expert", 1, "line 1: the row has 3 cells, not 30"},
    {"01.\n01.\n", "--mines many", 2, "--mines"},
};

START_TEST(a_position_gets_its_odds_or_its_fault)
{
    struct command_result result =
        command_run_piped(CMINES, "--odds", runs[_i].text, runs[_i].options);
    command_assert_outcome(&result, runs[_i].status, runs[_i].printed);
    command_free(&result);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("odds");
    tcase_add_loop_test(tests, a_position_gets_its_odds_or_its_fault, 0, CASE_COUNT(runs));
    return suite_of("mines odds", tests);
}
