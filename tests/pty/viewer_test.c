#include <string.h>

#include "support/pty.h"
#include "support/suite.h"

enum {
    WATCHED_TIME = 200
};

static const char *const programs[] = {CMINES, CTETRIS};

START_TEST(a_bad_file_is_one_line_and_status_1)
{
    struct command_result result = command_run(WORDS(programs[_i], "--replay", "absent.log"), NULL);
    ck_assert_int_eq(result.status, 1);
    ck_assert_str_eq(result.output, "");
    ck_assert_ptr_nonnull(strstr(result.errors, "absent.log"));
    ck_assert_str_eq(strchr(result.errors, '\n'), "\n");
    command_free(&result);
}
END_TEST

START_TEST(a_replay_comes_back_paused_from_a_suspension_and_then_rests)
{
    struct pty *pty = pty_start(&(struct pty_options){
        .words = WORDS(CTETRIS, "--replay", (FIXTURE_DIR "/ctetris/classic-v1.log"))});
    pty_wait_text(pty, "Space pause");
    pty_type(pty, PRESS_CTRL_Z);
    pty_wait_stop(pty);
    pty_foreground(pty);
    pty_wait_text(pty, "Space play");
    pty_resize(pty, 100, 30);
    pty_type(pty, "?");
    pty_wait_text(pty, "Slower, faster");
    pty_type(pty, "\r");
    pty_wait_text_gone(pty, "Slower, faster");
    ck_assert_int_eq(pty_count_wakeups(pty, WATCHED_TIME), 0);
    pty_quit(pty);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("viewer");
    tcase_add_loop_test(tests, a_bad_file_is_one_line_and_status_1, 0, CASE_COUNT(programs));
    tcase_add_test(tests, a_replay_comes_back_paused_from_a_suspension_and_then_rests);
    return suite_of("viewer", tests);
}
