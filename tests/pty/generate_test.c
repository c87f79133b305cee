/* cmines --generate, as a script uses it. */
#include <string.h>

#include "mines/formats/game_id.h"
#include "mines/rules/grid.h"
#include "support/command.h"
#include "support/suite.h"

START_TEST(it_prints_an_id_with_a_start_on_each_line)
{
    struct command_result result = command_run(
        WORDS(CMINES, "--generate", "20", "--no-guess", "--size", "12x7", "--mines", "20"), NULL);
    ck_assert_int_eq(result.status, 0);
    ck_assert_str_eq(result.errors, "");
    int count = 0;
    for (char *line = strtok(result.output, "\n"); line != NULL; line = strtok(NULL, "\n")) {
        struct mines_setup board;
        struct error error;
        ck_assert_msg(game_id_parse(&board, line, &error), "%s", error.message);
        ck_assert(board.has_start && board.size.width == 12 && board.size.height == 7);
        ck_assert_int_eq(board.mines, 20);
        ck_assert_int_eq(minemap_number(&board.map, grid_cell(board.size, board.start)), 0);
        mines_setup_free(&board);
        count++;
    }
    ck_assert_int_eq(count, 20);
    command_free(&result);
}
END_TEST

START_TEST(only_flags_decide_the_boards)
{
    struct command_result plain = command_run(WORDS(CMINES, "--generate=3", "--seed=1"), NULL);
    struct command_result other = command_run(WORDS(CMINES, "--generate=3", "--seed=2"), NULL);
    struct command_result configured = command_run(
        WORDS(CMINES, "--generate=3", "--seed=1", "--config", (FIXTURE_DIR "/cmines/no_guess.cfg")),
        NULL);
    ck_assert_str_eq(plain.output, configured.output);
    ck_assert_str_ne(plain.output, other.output);
    command_free(&plain);
    command_free(&other);
    command_free(&configured);
}
END_TEST

static const struct {
    const char *const *words;
    int status;
    const char *message;
} refusals[] = {
    {WORDS(CMINES, "--generate=0"), 2, "--generate"},
    {WORDS(CMINES, "--generate=1000001"), 2, "--generate"},
    {WORDS(CMINES, "--generate=1", "--board=4x4:u8018"), 2, "--board"},
    {WORDS(CMINES, "--no-guess", "--board=4x4:u8018"), 2, "--no-guess"},
    {WORDS(CMINES, "--generate=1", "--first-click=lucky"), 2, "safe, opening"},
    {WORDS(CMINES, "--generate=1", "--no-guess", "--mines=73"), 2, "at most 72 mines"},
    {WORDS(CMINES, "--generate=1", "--no-guess", "--size=2x9", "--mines=3"), 1, "found no"},
};

START_TEST(a_bad_request_prints_its_cause_and_no_board)
{
    struct command_result result = command_run(refusals[_i].words, NULL);
    ck_assert_int_eq(result.status, refusals[_i].status);
    ck_assert_str_eq(result.output, "");
    ck_assert_msg(strstr(result.errors, refusals[_i].message) != NULL, "%s", result.errors);
    command_free(&result);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("generate");
    tcase_set_timeout(tests, 60);
    tcase_add_test(tests, it_prints_an_id_with_a_start_on_each_line);
    tcase_add_test(tests, only_flags_decide_the_boards);
    tcase_add_loop_test(tests, a_bad_request_prints_its_cause_and_no_board, 0,
                        CASE_COUNT(refusals));
    return suite_of("generate", tests);
}
