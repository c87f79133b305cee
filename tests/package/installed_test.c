/* The games as installed from the tarball: they run, and their manual pages are found. */
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "support/pty.h"
#include "support/suite.h"

enum {
    SECONDS_ALLOWED = 60
};

#define PREFIX BUILD_DIR "/prefix"

static const struct {
    const char *name;
    const char *program;
    const char *page;
} games[] = {
    {"cmines", PREFIX "/bin/cmines", PREFIX "/share/man/man6/cmines.6"},
    {"ctetris", PREFIX "/bin/ctetris", PREFIX "/share/man/man6/ctetris.6"},
};

/* man finds a page by looking beside each folder on the PATH. */
static void assert_man_finds(const char *name, const char *language, const char *folder)
{
    static const char script[] = "PATH='" PREFIX "/bin':$PATH man --where --locale=$1 $2";
    struct command_result result =
        command_run(WORDS("/bin/sh", "-c", script, "sh", language, name), NULL);
    char page[PATH_MAX];
    snprintf(page, sizeof page, "/prefix/share/man/%s/%s.6\n", folder, name);
    ck_assert_msg(strstr(result.output, page) != NULL, "man found: %s", result.output);
    command_free(&result);
}

START_TEST(man_finds_the_page_in_both_languages)
{
    assert_man_finds(games[_i].name, "C", "man6");
    assert_man_finds(games[_i].name, "zh_CN.UTF-8", "zh_CN/man6");
}
END_TEST

/* A link escapes odd characters, which only the part above the prefix can have. */
START_TEST(about_links_to_the_installed_page)
{
    struct pty *pty = pty_start(&(struct pty_options){.words = WORDS(games[_i].program)});
    pty_wait_text(pty, "Help");
    pty_type(pty, "\033h");
    pty_click(pty, PTY_LEFT, pty_wait_text(pty, "About"));
    pty_wait_text(pty, "The manual:");
    pty_settle(pty);
    ck_assert_ptr_nonnull(strstr(pty_output(pty), games[_i].page + strlen(BUILD_DIR)));
    ck_assert_int_eq(access(games[_i].page, R_OK), 0);
    pty_close(pty);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("installed");
    tcase_set_timeout(tests, SECONDS_ALLOWED);
    tcase_add_loop_test(tests, man_finds_the_page_in_both_languages, 0, CASE_COUNT(games));
    tcase_add_loop_test(tests, about_links_to_the_installed_page, 0, CASE_COUNT(games));
    return suite_of("installed", tests);
}
