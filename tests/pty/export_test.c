/* What --export writes, and what it says about that. */
#include <string.h>

#include "support/command.h"
#include "support/suite.h"

#define GAME "width 4\nheight 4\nmines 3\nlayout 8018\nmoves\n0 open 1 1\n"

static const struct {
    const char *log;
    const char *name;
    const char *written;
    const char *said;
} exports[] = {
    {"cmines log 1\n" GAME, "out.rawvf", "\nPlayer: Ann\n", ""},
    {"cmines log 1\nplayer Bo\n" GAME, "out.rawvf", "\nPlayer: Bo\n", ""},
    {"cmines log 1\nunranked imported\n" GAME, "out.rawvf", "\nPlayer: \n", ""},
    {"cmines log 1\ndate 86461\n" GAME, "OUT.RAWVF", "\nTimestamp: 1970-01-02T00:01:01Z\n", ""},
    {"cmines log 1\n" GAME, "out.log", "cmines log 1\n" GAME, ""},
    {"cmines log 1\n" GAME, "out.avf", "cmines log 1\n" GAME,
     "cmines: out.avf is in our own format; the only other that we write is .rawvf\n"},
};

START_TEST(an_export_has_the_player_and_the_date_and_names_its_format)
{
    const struct scratch_path home = scratch_create();
    scratch_write(&home, "in.log", exports[_i].log);
    scratch_write(&home, "own.cfg", "name = \"Ann\";\n");
    struct command_result result = command_run(
        WORDS(CMINES, "--config=own.cfg", "--replay=in.log", "--export", exports[_i].name), &home);
    ck_assert_str_eq(result.errors, exports[_i].said);
    ck_assert_int_eq(result.status, 0);
    command_free(&result);
    result = command_run(WORDS("cat", exports[_i].name), &home);
    ck_assert_msg(strstr(result.output, exports[_i].written) != NULL, "%s", result.output);
    command_free(&result);
    scratch_remove(&home);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("export");
    tcase_add_loop_test(tests, an_export_has_the_player_and_the_date_and_names_its_format, 0,
                        CASE_COUNT(exports));
    return suite_of("export", tests);
}
