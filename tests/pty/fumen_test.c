/* --fumen, --keys and the export, through the real program. */
#include <stdlib.h>
#include <string.h>

#include "base/base64.h"
#include "support/fumen_keys.h"
#include "support/pty.h"
#include "support/suite.h"
#include "tetris/formats/fumen_position.h"

#define SLOT "XXXX....../XXX...XXXX/XXXX.XXXXX"
#define TEN_TURNS "CW CW CW CW CW CW CW CW L R "

static const struct piece no_piece = {.kind = BLOCK_NONE};
static const struct piece low_t = {BLOCK_T, FACING_RIGHT, {3, 0}};

static const struct {
    const char *field;
    const char *comment;
    const char *keys;
    const char *expected;
} plays[] = {
    {SLOT, "#Q=[](T)", "CW SD CW HD",
     "{\"field\": \"XXXX......\", \"piece\": null, \"cleared\": 2, \"spin\": \"full\", "
     "\"score\": 1218, \"attack\": 4, \"fumen\": \"v115@bhD8PeAgH\"}\n"},
    {"", "#Q=[](T)", "", "\"piece\": [[3, 19], [4, 19], [5, 19], [4, 20]], \"cleared\": 0"},
    {"", "#q=[] (o) t i;Hello", ",l,L l\tL, l hd Hd", "\"field\": \"OO..T...../OO.TTT....\""},
    {"", "#Q=[](O)T is easy", "HD HD", "\"piece\": null"},
    {"", "#Q=[](T)", "180 SD", "\"piece\": [[4, 0], [3, 1], [4, 1], [5, 1]]"},
    {"", "#Q=[](O)", "SD " TEN_TURNS TEN_TURNS "L R L R L R L R L R L R L R", "\"field\": \"\""},
    {"", "#Q=[I](T)O", "HOLD HOLD HD", "\"field\": \"...IIII...\""},
    {"", "#Q=[I](O)", "HD L HOLD HD HOLD HD",
     "\"...IIII.../....OO..../....OO....\", \"piece\": null"},
    {"", "#Q=[](T)", "HOLD HD", "\"field\": \"\", \"piece\": null"},
    {"X.........", "Hello", "HD HD", "\"field\": \"X.........\", \"piece\": null"},
};

START_TEST(keys_play_the_quiz)
{
    fumen_keys_expect(plays[_i].field, no_piece, plays[_i].comment, plays[_i].keys,
                      plays[_i].expected);
}
END_TEST

static const struct {
    const char *given;
    const char *meant;
} quizzes[] = {
    {"#Q=[S](T)IO", "#Q=[S](T)IO"},
    {"#Q=[T](S)IO", "#Q=[S](T)IO"},
    {"#Q=[](S)TIO", "#Q=[S](T)IO"},
    {"#Q=[S](I)O", "#Q=[S](T)IO"},
    {NULL, "#Q=[](T)"},
};

START_TEST(the_piece_of_the_page_stands_where_it_is_and_is_dealt_once)
{
    char *meant = fumen_keys_page(SLOT, low_t, quizzes[_i].meant);
    fumen_keys_expect(SLOT, low_t, quizzes[_i].given, "", meant);
    fumen_keys_expect(SLOT, low_t, quizzes[_i].given, "L CW HD", "\"cleared\": 2");
    free(meant);
}
END_TEST

static void assert_wrong_usage(struct command_result result, const char *cause)
{
    ck_assert_int_eq(result.status, 2);
    ck_assert_str_eq(result.output, "");
    ck_assert_msg(strstr(result.errors, cause) != NULL, "no %s in %s", cause, result.errors);
    command_free(&result);
}

static void assert_page_refused(const char *field, const char *comment, const char *cause)
{
    char *fumen = fumen_keys_page(field, low_t, comment);
    assert_wrong_usage(fumen_keys_run(fumen, ""), cause);
    free(fumen);
}

START_TEST(mistakes_are_wrong_usage_and_are_named)
{
    assert_wrong_usage(fumen_keys_run("v115@vhAAgH", "L Drop"), "unknown key \"Drop\"");
    assert_wrong_usage(fumen_keys_run("v115@vh!", ""), "position 8: \"!\"");
    assert_wrong_usage(fumen_keys_run("absent.txt", ""), "neither a file nor a fumen");
    assert_wrong_usage(command_run(WORDS(CTETRIS, "--keys", "L"), NULL), "needs --fumen");
    assert_wrong_usage(command_run(WORDS(CTETRIS, "--fumen=v115@vhAAgH", "--mode=zen"), NULL),
                       "only the mode practice");
    assert_page_refused("....X.....", NULL, "the T at x 4, y 0 overlaps");
    assert_page_refused("", "#Q=[](T)IX", "position 10 of the comment");

    struct buffer text = {0};
    for (int i = 0; i <= 10000; i++) {
        buffer_add(&text, "L ");
    }
    assert_wrong_usage(fumen_keys_run("v115@vhAAgH", buffer_text(&text)), "more than 10000 keys");
    buffer_free(&text);
}
END_TEST

START_TEST(the_quiz_of_a_whole_game_is_read)
{
    struct buffer quiz = {0};
    buffer_add(&quiz, "#Q=[](T)");
    for (int i = 0; i < 4000; i++) {
        buffer_add_char(&quiz, 'O');
    }
    char *fumen = fumen_keys_page("", no_piece, buffer_text(&quiz));
    struct position position;
    struct error error;
    ck_assert(fumen_position_read(&position, fumen, strlen(fumen), &error));
    ck_assert_int_eq(position.queue.count, 4001);
    fumen_keys_expect("", no_piece, buffer_text(&quiz), "HD",
                      "\"field\": \"....T...../...TTT....\"");
    free(fumen);
    buffer_free(&quiz);
}
END_TEST

START_TEST(of_two_fumens_the_first_is_used_with_a_note)
{
    struct command_result result = fumen_keys_run("v115@bhF8NeAgH or v115@fhF8JeAgH", "");
    ck_assert_int_eq(result.status, 0);
    ck_assert_ptr_nonnull(strstr(result.output, "XXXXXX...."));
    ck_assert_ptr_nonnull(strstr(result.errors, "two fumens"));
    command_free(&result);
}
END_TEST

START_TEST(a_saved_file_gives_a_picture_whatever_the_config_says)
{
    const struct scratch_path home = scratch_create();
    scratch_write(&home, "gap.txt", "\xEF\xBB\xBFv115@bhD8BeD8Je\r\nTLYCAIuBAA\r\n");
    scratch_write(&home, "own.cfg", "modes = ({ name = \"marathon\"; level = 9; });\n");
    struct command_result result = command_run(
        WORDS(CTETRIS, "--config", "own.cfg", "--fumen", "gap.txt", "--keys", "HD"), &home);
    ck_assert_str_eq(result.output, " 0 | . . . . O O . . . . |\n"
                                    "     0 1 2 3 4 5 6 7 8 9\n"
                                    "Last lock: 1 cleared, no spin\n"
                                    "Score 100, attack 0\n"
                                    "v115@fhRpNeAgH\n");
    command_free(&result);
    scratch_remove(&home);
}
END_TEST

static void export_and_close(struct pty *pty)
{
    pty_type(pty, "e");
    pty_wait_text(pty, "v115@");
    pty_type(pty, "\r");
    pty_wait_text_gone(pty, "v115@");
}

START_TEST(an_export_is_copied_and_printed_and_a_retry_goes_back)
{
    char *start = fumen_keys_page(SLOT, low_t, "#Q=[S](T)IOZJL");
    struct pty *pty = pty_start(&(struct pty_options){.words = WORDS(CTETRIS, "--fumen", start)});
    pty_wait_text(pty, "Practice");
    pty_type(pty, "x r");
    export_and_close(pty);
    struct buffer expected = {0};
    buffer_add(&expected, "\033]52;c;");
    base64_encode(start, strlen(start), &expected);
    ck_assert_ptr_nonnull(strstr(pty_output(pty), buffer_text(&expected)));

    pty_type(pty, "x");
    export_and_close(pty);
    pty_type(pty, "q");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_assert_restored(pty);
    char *turned =
        fumen_keys_page(SLOT, (struct piece){BLOCK_T, FACING_BACK, {3, 0}}, "#Q=[S](T)IOZJL");
    pty_assert(pty, pty_shows(pty, start) && pty_shows(pty, turned), "both exports are printed");
    pty_close(pty);
    buffer_free(&expected);
    free(turned);
    free(start);
}
END_TEST

START_TEST(practice_from_a_fumen_is_not_remembered)
{
    const struct scratch_path home = scratch_create();
    pty_quit(pty_start(&(struct pty_options){WORDS(CTETRIS, "--mode", "zen"), .home = &home}));
    pty_quit(
        pty_start(&(struct pty_options){WORDS(CTETRIS, "--fumen=v115@vhAAgH"), .home = &home}));
    struct command_result result = command_run(WORDS(CTETRIS, "--print-config"), &home);
    ck_assert_ptr_nonnull(strstr(result.output, "mode = \"zen\""));
    command_free(&result);
    scratch_remove(&home);
}
END_TEST

START_TEST(classic_exports_its_one_preview_from_the_menu)
{
    struct pty *pty = pty_start(&(struct pty_options){.words = WORDS(CTETRIS, "--mode=classic")});
    pty_type(pty, " m");
    pty_click(pty, PTY_LEFT, pty_wait_text(pty, "Export fumen"));
    pty_wait_text(pty, "v115@");
    pty_type(pty, "q");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    const char *printed = strrchr(pty_output(pty), '@') - strlen("v115");
    struct position position;
    struct error error;
    ck_assert_msg(fumen_position_read(&position, printed, strlen(printed), &error), "%s",
                  error.message);
    ck_assert_int_ne(position.piece.kind, BLOCK_NONE);
    ck_assert_int_eq(position.queue.count, 1);
    pty_close(pty);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("fumen");
    tcase_add_loop_test(tests, keys_play_the_quiz, 0, CASE_COUNT(plays));
    tcase_add_loop_test(tests, the_piece_of_the_page_stands_where_it_is_and_is_dealt_once, 0,
                        CASE_COUNT(quizzes));
    tcase_add_test(tests, mistakes_are_wrong_usage_and_are_named);
    tcase_add_test(tests, the_quiz_of_a_whole_game_is_read);
    tcase_add_test(tests, of_two_fumens_the_first_is_used_with_a_note);
    tcase_add_test(tests, a_saved_file_gives_a_picture_whatever_the_config_says);
    tcase_add_test(tests, an_export_is_copied_and_printed_and_a_retry_goes_back);
    tcase_add_test(tests, practice_from_a_fumen_is_not_remembered);
    tcase_add_test(tests, classic_exports_its_one_preview_from_the_menu);
    return suite_of("fumen", tests);
}
