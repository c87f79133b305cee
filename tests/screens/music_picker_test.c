#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "mines/game.h"
#include "support/stage.h"
#include "support/suite.h"

static struct stage *stage;

static void open_picker(void)
{
    stage_keys(stage, "F10");
    stage_click_text(stage, "Start music");
}

static void set_up(void)
{
    scratch_write(stage_home(), "Music/Album/Track.FLAC", "");
    scratch_write(stage_home(), "Music/b\033[2J\t\xFF.ogg", "");
    scratch_write(stage_home(), "Music/cover.jpg", "");
    scratch_write(stage_home(), "Music/quiet.mp3", "");
    ck_assert_int_eq(mkfifo(scratch_join(stage_home(), "Music/pipe.wav").text, S_IRWXU), 0);
    stage = stage_open(&mines_game, "", NULL);
    open_picker();
}

static void tear_down(void)
{
    stage_close(stage);
}

static void assert_chosen(const char *name)
{
    char *path = realpath(scratch_join(stage_home(), name).text, NULL);
    ck_assert_pstr_eq(stage->app.music, path);
    ck_assert_int_eq(stage->app.screens.count, 0);
    free(path);
}

START_TEST(it_lists_folders_and_audio_files_only)
{
    assert_shows(stage, "../");
    assert_shows(stage, "Album/");
    assert_shows(stage, "quiet.mp3");
    assert_lacks(stage, "cover");
    assert_lacks(stage, "pipe");
}
END_TEST

START_TEST(keys_go_down_and_back_up_to_the_same_row)
{
    stage_keys(stage, "Down Enter Backspace Enter Down Enter");
    assert_chosen("Music/Album/Track.FLAC");
}
END_TEST

START_TEST(an_odd_name_is_shown_clean_and_played_as_it_is)
{
    stage_click_text(stage, "b?[2J??.ogg");
    assert_chosen("Music/b\033[2J\t\xFF.ogg");
}
END_TEST

START_TEST(it_opens_again_at_the_last_file)
{
    stage_click_text(stage, "Album/");
    stage_click_text(stage, "Track.FLAC");
    stage_keys(stage, "F10");
    stage_click_text(stage, "Stop music");
    ck_assert_ptr_null(stage->app.music);
    open_picker();
    stage_click_text(stage, " Open ");
    assert_chosen("Music/Album/Track.FLAC");
}
END_TEST

static const char *const typed[] = {"quiet.mp3\r", "~/Music/quiet.mp3\r",
                                    "/\r~\rMusic\r\033[200~quiet.mp3\033[201~\r"};

START_TEST(a_path_can_be_typed)
{
    stage_send(stage, typed[_i]);
    assert_chosen("Music/quiet.mp3");
}
END_TEST

START_TEST(a_bad_choice_is_explained_in_place)
{
    ck_assert_int_eq(unlink(scratch_join(stage_home(), "Music/quiet.mp3").text), 0);
    stage_click_text(stage, "quiet.mp3");
    assert_shows(stage, "Cannot open it");
    stage_send(stage, "pipe.wav\r");
    assert_shows(stage, "not a regular file");
    assert_shows(stage, "Album/");
    ck_assert_ptr_null(stage->app.music);
}
END_TEST

START_TEST(a_huge_folder_is_cut_short_and_says_so)
{
    const struct scratch_path huge = scratch_join(stage_home(), "Music/huge");
    const struct scratch_path last = scratch_write(stage_home(), "Music/huge/last.mp3", "");
    for (int i = 0; i < FOLDER_ENTRY_LIMIT; i++) {
        struct buffer name = {0};
        buffer_printf(&name, "%s/%d.mp3", huge.text, i);
        ck_assert_int_eq(link(last.text, buffer_text(&name)), 0);
        buffer_free(&name);
    }
    stage_send(stage, "huge\r");
    assert_shows(stage, "Too many files");
    stage_send(stage, "last.mp3\r");
    assert_chosen("Music/huge/last.mp3");
}
END_TEST

START_TEST(the_path_field_is_as_wide_as_the_list)
{
    stage_send(stage, "/a/path/that/is/a/good/deal/longer/than/most.ogg");
    assert_shows(stage, "/a/path/that/is/a/good/deal/longer/than/most.ogg");
}
END_TEST

START_TEST(a_narrow_window_still_tells_how_to_close_it)
{
    stage_resize(stage, 40, 24);
    assert_shows(stage, "Esc closes");
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("music picker");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, it_lists_folders_and_audio_files_only);
    tcase_add_test(tests, keys_go_down_and_back_up_to_the_same_row);
    tcase_add_test(tests, an_odd_name_is_shown_clean_and_played_as_it_is);
    tcase_add_test(tests, it_opens_again_at_the_last_file);
    tcase_add_loop_test(tests, a_path_can_be_typed, 0, CASE_COUNT(typed));
    tcase_add_test(tests, a_bad_choice_is_explained_in_place);
    tcase_add_test(tests, a_huge_folder_is_cut_short_and_says_so);
    tcase_add_test(tests, the_path_field_is_as_wide_as_the_list);
    tcase_add_test(tests, a_narrow_window_still_tells_how_to_close_it);
    return suite_of("music picker", tests);
}
