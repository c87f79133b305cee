/* The real programs file their results, and --scores prints them. */
#include <signal.h>
#include <string.h>

#include "base/buffer.h"
#include "support/player.h"
#include "support/suite.h"
#include "sys/files.h"

enum {
    COPIES = 20,
    FIXTURE_LIMIT = 4096
};

static void assert_prints(const char *const *words, const struct scratch_path *home,
                          const char *text)
{
    struct command_result result = command_run(words, home);
    ck_assert_str_eq(result.errors, "");
    ck_assert_int_eq(result.status, 0);
    ck_assert_msg(strstr(result.output, text) != NULL, "no %s in\n%.3000s", text, result.output);
    command_free(&result);
}

/* A level with one safe cell, so that the first click wins. */
static struct scratch_path home_with_sure_win(void)
{
    const struct scratch_path home = scratch_create();
    scratch_write(&home, "sure.cfg",
                  "name = \"Player\";\n"
                  "levels = ({ name = \"sure\"; width = 2; height = 2; mines = 3; });");
    return home;
}

static struct pty *open_sure_win(const struct scratch_path *home)
{
    const struct pty_options options = {
        .words = WORDS(CMINES, "--config", "sure.cfg", "--level", "sure"),
        .home = home,
    };
    return player_open(PLAYER_MINES, options);
}

static const int endings[] = {SIGHUP, SIGINT, SIGTERM, SIGKILL};

START_TEST(a_record_survives_the_end_of_the_program_at_the_prompt)
{
    const struct scratch_path home = home_with_sure_win();
    struct pty *pty = open_sure_win(&home);
    pty_type(pty, " ");
    pty_wait_text(pty, "A new best time: 0.000 seconds");
    if (endings[_i] == SIGHUP) {
        pty_hang_up(pty);
    } else if (endings[_i] == SIGINT) {
        pty_type(pty, PRESS_CTRL_C);
    } else {
        pty_signal(pty, endings[_i]);
    }
    pty_wait_exit(pty);
    pty_close(pty);
    assert_prints(WORDS(CMINES, "--scores", "--json"), &home,
                  "{\"place\": 1, \"name\": \"Player\", \"time_ms\": 0, ");
    scratch_remove(&home);
}
END_TEST

START_TEST(twenty_copies_finish_at_once)
{
    const struct scratch_path home = home_with_sure_win();
    struct pty *copies[COPIES];
    for (int i = 0; i < COPIES; i++) {
        copies[i] = open_sure_win(&home);
    }
    for (int i = 0; i < COPIES; i++) {
        pty_type(copies[i], " ");
    }
    for (int i = 0; i < COPIES; i++) {
        pty_wait_text(copies[i], "You won");
    }
    /* A copy that is still waiting for the lock files its result as it ends. */
    int prompts = 0;
    for (int i = 0; i < COPIES; i++) {
        pty_signal(copies[i], SIGTERM);
        ck_assert_int_eq(pty_wait_exit(copies[i]), KILLED_BY(SIGTERM));
        prompts += strstr(pty_output(copies[i]), "new best") != NULL;
        pty_close(copies[i]);
    }
    ck_assert_int_eq(prompts, 1);
    assert_prints(WORDS(CMINES, "--scores"), &home, "Played 20, won 20, streak 20");
    scratch_remove(&home);
}
END_TEST

static struct scratch_path home_with_fixture(const char *fixture, const char *name)
{
    struct buffer text = {0};
    struct error error;
    ck_assert_msg(file_read(fixture, FIXTURE_LIMIT, &text, &error), "%s", error.message);
    const struct scratch_path home = scratch_create();
    scratch_write(&home, name, buffer_text(&text));
    buffer_free(&text);
    return home;
}

START_TEST(version_1_of_cmines_is_printed)
{
    const struct scratch_path home =
        home_with_fixture(FIXTURE_DIR "/cmines/records-v1.cfg", "data/cmines/records.cfg");
    const char *const *text = WORDS(CMINES, "--scores");
    assert_prints(text, &home, "\nBeginner (Mines 5)\n");
    assert_prints(text, &home,
                  "\nIntermediate\n"
                  "   #  Name              Seconds  Date        3BV  3BV/s  Eff.\n"
                  "   1  小明               83.456  2026-12-");
    assert_prints(text, &home, "\n   2  Anonymous         101.002  2100-01-");
    assert_prints(
        WORDS(CMINES, "--scores", "--json"), &home,
        "{\"preset\": \"intermediate\", \"rules\": \"height=16 mines=40 width=16\", "
        "\"title\": \"Intermediate\", \"ranking\": \"time\", \"played\": 12, \"won\": 5, "
        "\"streak\": 1, \"best_streak\": 3, \"entries\": [{\"place\": 1, \"name\": \"小明\", "
        "\"time_ms\": 83456, \"date\": \"2026-12-25T12:00:00Z\", \"replay\": \"\", "
        "\"3bv\": null, \"clicks\": null, \"no_flags\": null, \"paused\": null}, ");
    scratch_remove(&home);
}
END_TEST

START_TEST(version_1_of_ctetris_is_printed)
{
    const struct scratch_path home =
        home_with_fixture(FIXTURE_DIR "/ctetris/records-v1.cfg", "data/ctetris/records.cfg");
    const char *const *text = WORDS(CTETRIS, "--scores");
    assert_prints(text, &home,
                  "\nClassic\n"
                  "   #  Name               Score  Date\n"
                  "   1  Player            12,400  ");
    assert_prints(text, &home, "\nPlayed 7\n\nClassic (Start level 5)\n");
    assert_prints(WORDS(CTETRIS, "--json", "--scores"), &home, "\"score\": 5000000000, ");
    scratch_remove(&home);
}
END_TEST

static const struct {
    const char *flag;
    const char *file;
    int status;
    const char *message;
} refusals[] = {
    {"--scores", "version = 99;", 1, "newer version"},
    {"--scores", "tables = (", 1, "records.cfg.damaged"},
    {"--json", "", 2, "--json needs a command"},
};

START_TEST(a_refusal_prints_no_table)
{
    const struct scratch_path home = scratch_create();
    scratch_write(&home, "data/cmines/records.cfg", refusals[_i].file);
    struct command_result result = command_run(WORDS(CMINES, refusals[_i].flag), &home);
    ck_assert_int_eq(result.status, refusals[_i].status);
    ck_assert_str_eq(result.output, "");
    ck_assert_ptr_nonnull(strstr(result.errors, refusals[_i].message));
    command_free(&result);
    scratch_remove(&home);
}
END_TEST

START_TEST(version_2_of_cmines_is_printed)
{
    const struct scratch_path home =
        home_with_fixture(FIXTURE_DIR "/cmines/records-v2.cfg", "data/cmines/records.cfg");
    assert_prints(WORDS(CMINES, "--scores"), &home, "16   2.00   80%  NF\nBest by: Efficiency\n");
    assert_prints(WORDS(CMINES, "--scores", "--json"), &home,
                  "\"3bv\": 16, \"clicks\": 20, \"no_flags\": true, \"paused\": false}], "
                  "\"best_by\": {\"3bv_per_second\": [], \"efficiency\": [{\"place\": 1, ");
    scratch_remove(&home);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("scores");
    tcase_add_loop_test(tests, a_record_survives_the_end_of_the_program_at_the_prompt, 0,
                        CASE_COUNT(endings));
    tcase_add_test(tests, twenty_copies_finish_at_once);
    tcase_add_test(tests, version_1_of_cmines_is_printed);
    tcase_add_test(tests, version_1_of_ctetris_is_printed);
    tcase_add_loop_test(tests, a_refusal_prints_no_table, 0, CASE_COUNT(refusals));
    tcase_add_test(tests, version_2_of_cmines_is_printed);
    return suite_of("scores", tests);
}
