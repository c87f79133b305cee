/* cmines --autoplay, as a script runs it. */

#include "support/command.h"
#include "support/suite.h"

/* The first click wins a field with one safe cell. */
#define SURE_WIN CMINES, "--autoplay=7", "--size=3x3", "--mines=8"

static const struct {
    const char *const *words;
    int status;
    const char *printed; /* on stdout after a success, and otherwise on stderr */
} runs[] = {
    {WORDS(SURE_WIN), 0, "games=7  wins=7  seconds="},
    {WORDS(SURE_WIN, "--json"), 0, "{\"games\": 7, \"wins\": 7, \"seconds\": "},
    {WORDS(CMINES, "--autoplay=0"), 2, "from 1 to"},
    {WORDS(CMINES, "--autoplay=1", "--no-guess"), 2, "plays random fields"},
    {WORDS(CMINES, "--autoplay=1", "--board=4x4:u8018"), 2, "plays random fields"},
};

START_TEST(a_run_prints_its_stats_or_its_fault)
{
    struct command_result result = command_run(runs[_i].words, NULL);
    command_assert_outcome(&result, runs[_i].status, runs[_i].printed);
    command_free(&result);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("autoplay");
    tcase_add_loop_test(tests, a_run_prints_its_stats_or_its_fault, 0, CASE_COUNT(runs));
    return suite_of("mines autoplay", tests);
}
