/* The installed completions, in the real shells, against what the games themselves accept. */
#include <string.h>

#include "base/buffer.h"
#include "support/command.h"
#include "support/suite.h"

enum {
    SECONDS_ALLOWED = 60
};

#define PREFIX BUILD_DIR "/prefix"

static const char *const shells[] = {"bash", "zsh", "fish"};

/* Each `expected` is a script that prints the words; it finds the built games on its PATH. */
#define FLAGS_OF(game) game " --help | sed -n 's/^  \\(--[a-z0-9-]*\\).*/\\1/p'"
#define NAMES_IN(list, game)                                                                       \
    "sed -n '/^" list " = (/,/^)/s/.* name = \"\\([a-z_]*\\)\".*/\\1/p' '" PROJECT_DIR             \
    "/conf/" game ".cfg'"
#define REPLAYS "echo game-1.replay; echo game-2.replay"

static const struct {
    const char *line;
    const char *expected;
} cases[] = {
    {"cmines --", FLAGS_OF("cmines")},
    {"ctetris --", FLAGS_OF("ctetris")},
    {"carcade --", FLAGS_OF("carcade")},
    {"cmines --level ", NAMES_IN("levels", "cmines")},
    {"ctetris --mode ", NAMES_IN("modes", "ctetris")},
    {"ctetris --level ", "seq 20"},
    {"cmines --lang ", "echo en; echo zh"},
    {"cmines --replay ga", REPLAYS},
    {"ctetris --analyze other ga", REPLAYS},
};

/* The script's output as sorted lines. It is given `first` and `second` as $1 and $2. */
static struct command_result sorted_output(const char *script, const char *first,
                                           const char *second)
{
    struct scratch_path home = scratch_create();
    scratch_write(&home, "game-1.replay", "");
    scratch_write(&home, "game-2.replay", "");
    struct buffer line = {0};
    buffer_printf(&line, "PATH='%s/bin':$PATH; { %s; } | sort", PREFIX, script);
    struct command_result result =
        command_run(WORDS("/bin/sh", "-c", buffer_text(&line), "sh", first, second), &home);
    ck_assert_str_eq(result.errors, "");
    ck_assert_str_ne(result.output, "");
    buffer_free(&line);
    scratch_remove(&home);
    return result;
}

START_TEST(the_shell_offers_exactly_what_the_game_takes)
{
    const char *shell = shells[_i % CASE_COUNT(shells)];
    const int row = _i / CASE_COUNT(shells);
    struct command_result expected = sorted_output(cases[row].expected, "", "");
    struct command_result offered = sorted_output("'" PROJECT_DIR "/tests/package/complete.sh' $1 "
                                                  "'" PREFIX "' \"$2\"",
                                                  shell, cases[row].line);
    ck_assert_msg(strcmp(offered.output, expected.output) == 0,
                  "after \"%s\", %s offers:\n%sand should offer:\n%s", cases[row].line, shell,
                  offered.output, expected.output);
    command_free(&expected);
    command_free(&offered);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("completion");
    tcase_set_timeout(tests, SECONDS_ALLOWED);
    tcase_add_loop_test(tests, the_shell_offers_exactly_what_the_game_takes, 0,
                        CASE_COUNT(cases) * CASE_COUNT(shells));
    return suite_of("completion", tests);
}
