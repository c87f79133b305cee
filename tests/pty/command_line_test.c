/* --help, --version, the exit statuses, and refusing to start where no game could be played. */
#include <stdlib.h>
#include <string.h>

#include "support/player.h"
#include "support/suite.h"

enum {
    STATUS_USAGE = 2,
    WORDS_MAX = 6
};

static const struct {
    const char *words[WORDS_MAX];
    const char *named; /* what the message must mention */
} wrong_usages[] = {
    {{CMINES, "--no-such-flag"}, "--no-such-flag"},
    {{CMINES, "--s=1"}, "--s is ambiguous; use one of --size, --seed, --scores"},
    {{CMINES, "stray"}, "stray"},
    {{CMINES, "--scores", "--print-config"}, "--scores cannot be combined with --print-config"},
    {{CMINES, "--json", "--print-config"}, "--json cannot be combined with --print-config"},
    {{CTETRIS, "--check-config", "--json"}, "--json cannot be combined with --check-config"},
    {{CTETRIS, "--replay=a", "--export=b", "--json"}, "--json cannot be combined with --export"},
    {{CMINES, "--generate=1", "--json"}, "--json cannot be combined with --generate"},
    {{CMINES, "--scores", "--replay=a"}, "--replay cannot be combined with --scores"},
    {{CMINES, "--seed"}, "--seed"},
    {{CMINES, "--seed", "many"}, "many"},
    {{CMINES, "--level", "impossible"}, "impossible"},
    {{CMINES, "--size", "1x9", "--mines", "1"}, "255"},
    {{CMINES, "--size", "256x9", "--mines", "1"}, "255"},
    {{CMINES, "--size", "3x3", "--mines", "9"}, "8"},
    {{CMINES, "--size", "3x3", "--mines", "0"}, "mines"},
    {{CMINES, "--board", "3x3:u8"}, "digits"},
    {{CTETRIS, "--no-such-flag"}, "--no-such-flag"},
    {{CTETRIS, "--mode", "impossible"}, "impossible"},
    {{CTETRIS, "--level", "high"}, "high"},
};

static const struct {
    const char *setting;
    const char *named;
} useless_terminals[] = {
    {"TERM=dumb", "dumb"},
    {"TERM=", "TERM"},
    {"TERM", "TERM"},
};

static void assert_mentions(const char *text, const char *part)
{
    ck_assert_msg(strstr(text, part) != NULL, "no \"%s\" in: %s", part, text);
}

/* One plain line that starts with the name of the program or file that it is about. */
static void assert_one_line(const char *text, const char *name)
{
    ck_assert_msg(strncmp(text, name, strlen(name)) == 0, "not from %s: %s", name, text);
    ck_assert_pstr_eq(strchr(text, '\n'), "\n");
    ck_assert_ptr_null(strchr(text, '\033'));
}

static struct command_result run_successfully(enum player_game game, const char *flag)
{
    struct command_result result = command_run(WORDS(player_program(game), flag), NULL);
    ck_assert_str_eq(result.errors, "");
    ck_assert_int_eq(result.status, EXIT_SUCCESS);
    assert_mentions(result.output, player_name(game));
    return result;
}

START_TEST(version_needs_no_terminal)
{
    struct command_result result = run_successfully(_i, "--version");
    assert_one_line(result.output, player_name(_i));
    assert_mentions(result.output, VERSION);
    command_free(&result);
}
END_TEST

START_TEST(help_needs_no_terminal)
{
    struct command_result result = run_successfully(_i, "--help");
    assert_mentions(result.output, "--level");
    assert_mentions(result.output, "--seed");
    assert_mentions(result.output, "--ascii");
    command_free(&result);
}
END_TEST

START_TEST(help_wins_over_other_commands)
{
    struct command_result result = command_run(
        WORDS(player_program(_i), "--scores", "--json", "--print-config", "stray", "-h"), NULL);
    ck_assert_int_eq(result.status, EXIT_SUCCESS);
    assert_mentions(result.output, "Usage: ");
    command_free(&result);
}
END_TEST

START_TEST(wrong_usage_is_status_2_and_names_the_cause)
{
    struct command_result result = command_run(wrong_usages[_i].words, NULL);
    assert_mentions(result.errors, wrong_usages[_i].named);
    ck_assert_int_eq(result.status, STATUS_USAGE);
    ck_assert_str_eq(result.output, "");
    command_free(&result);
}
END_TEST

static void assert_refusal(struct pty_options options, const char *subject, const char *named)
{
    struct pty *pty = pty_start(&options);
    pty_assert(pty, pty_wait_exit(pty) == EXIT_FAILURE, "status 1");
    assert_one_line(pty_output(pty), subject);
    assert_mentions(pty_output(pty), named);
    pty_assert_restored(pty);
    pty_close(pty);
}

START_TEST(input_or_output_that_is_no_terminal_is_refused)
{
    const char *program = player_program(_i);
    struct pty_options no_input = {.words = WORDS("sh", "-c", "\"$0\" </dev/null", program)};
    assert_refusal(no_input, player_name(_i), "terminal");
    struct pty_options no_output = {.words = WORDS("sh", "-c", "\"$0\" >/dev/null", program)};
    assert_refusal(no_output, player_name(_i), "terminal");
}
END_TEST

START_TEST(a_useless_terminal_is_refused)
{
    for (int i = 0; i < CASE_COUNT(useless_terminals); i++) {
        struct pty_options options = {
            .words = WORDS(player_program(_i)),
            .environment = WORDS(useless_terminals[i].setting),
        };
        assert_refusal(options, player_name(_i), useless_terminals[i].named);
    }
}
END_TEST

START_TEST(a_missing_config_file_is_a_failure)
{
    struct pty_options options = {.words = WORDS(player_program(_i), "--config", "absent.cfg")};
    assert_refusal(options, "absent.cfg", "No such file");
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("command_line");
    tcase_add_loop_test(tests, version_needs_no_terminal, 0, PLAYER_GAME_COUNT);
    tcase_add_loop_test(tests, help_needs_no_terminal, 0, PLAYER_GAME_COUNT);
    tcase_add_loop_test(tests, help_wins_over_other_commands, 0, PLAYER_GAME_COUNT);
    tcase_add_loop_test(tests, wrong_usage_is_status_2_and_names_the_cause, 0,
                        CASE_COUNT(wrong_usages));
    tcase_add_loop_test(tests, input_or_output_that_is_no_terminal_is_refused, 0,
                        PLAYER_GAME_COUNT);
    tcase_add_loop_test(tests, a_useless_terminal_is_refused, 0, PLAYER_GAME_COUNT);
    tcase_add_loop_test(tests, a_missing_config_file_is_a_failure, 0, PLAYER_GAME_COUNT);
    return suite_of("command_line", tests);
}
