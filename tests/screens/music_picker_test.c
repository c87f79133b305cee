#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "mines/game.h"
#include "support/rig.h"
#include "support/suite.h"
#include "sys/folder.h"

static struct rig *rig;

static void open_picker(void)
{
    rig_keys(rig, "F10");
    rig_click_text(rig, "Start music");
}

static void set_up(void)
{
    scratch_write(rig_home(), "Music/Album/Track.FLAC", "");
    scratch_write(rig_home(), "Music/b\033[2J\t\xFF.ogg", "");
    scratch_write(rig_home(), "Music/cover.jpg", "");
    scratch_write(rig_home(), "Music/quiet.mp3", "");
    ck_assert_int_eq(mkfifo(scratch_join(rig_home(), "Music/pipe.wav").text, S_IRWXU), 0);
    rig = rig_open(&mines_game, "", NULL);
    open_picker();
}

static void tear_down(void)
{
    rig_close(rig);
}

static void assert_chosen(const char *name)
{
    char *path = realpath(scratch_join(rig_home(), name).text, NULL);
    ck_assert_pstr_eq(rig->session->music, path);
    ck_assert_int_eq(rig->session->screens.count, 0);
    free(path);
}

START_TEST(it_lists_folders_and_audio_files_only)
{
    assert_shows(rig, "../");
    assert_shows(rig, "Album/");
    assert_shows(rig, "quiet.mp3");
    assert_lacks(rig, "cover");
    assert_lacks(rig, "pipe");
}
END_TEST

START_TEST(keys_go_down_and_back_up_to_the_same_row)
{
    rig_keys(rig, "Down Enter Backspace Enter Down Enter");
    assert_chosen("Music/Album/Track.FLAC");
}
END_TEST

START_TEST(an_odd_name_is_shown_clean_and_played_as_it_is)
{
    rig_click_text(rig, "b?[2J??.ogg");
    assert_chosen("Music/b\033[2J\t\xFF.ogg");
}
END_TEST

START_TEST(it_opens_again_at_the_last_file)
{
    rig_click_text(rig, "Album/");
    rig_click_text(rig, "Track.FLAC");
    rig_keys(rig, "F10");
    rig_click_text(rig, "Stop music");
    ck_assert_ptr_null(rig->session->music);
    open_picker();
    rig_click_text(rig, " Open ");
    assert_chosen("Music/Album/Track.FLAC");
}
END_TEST

static const char *const typed[] = {"quiet.mp3\r", "~/Music/quiet.mp3\r",
                                    "/\r~\rMusic\r\033[200~quiet.mp3\033[201~\r"};

START_TEST(a_path_can_be_typed)
{
    rig_send(rig, typed[_i]);
    assert_chosen("Music/quiet.mp3");
}
END_TEST

START_TEST(a_bad_choice_is_explained_in_place)
{
    ck_assert_int_eq(unlink(scratch_join(rig_home(), "Music/quiet.mp3").text), 0);
    rig_click_text(rig, "quiet.mp3");
    assert_shows(rig, "Cannot open it");
    rig_send(rig, "pipe.wav\r");
    assert_shows(rig, "not a regular file");
    assert_shows(rig, "Album/");
    ck_assert_ptr_null(rig->session->music);
}
END_TEST

START_TEST(a_huge_folder_is_cut_short_and_says_so)
{
    const struct scratch_path huge = scratch_join(rig_home(), "Music/huge");
    const struct scratch_path last = scratch_write(rig_home(), "Music/huge/last.mp3", "");
    for (int i = 0; i < FOLDER_ENTRY_LIMIT; i++) {
        struct buffer name = {0};
        buffer_printf(&name, "%s/%d.mp3", huge.text, i);
        ck_assert_int_eq(link(last.text, buffer_text(&name)), 0);
        buffer_free(&name);
    }
    rig_send(rig, "huge\r");
    assert_shows(rig, "Too many files");
    rig_send(rig, "last.mp3\r");
    assert_chosen("Music/huge/last.mp3");
}
END_TEST

START_TEST(the_path_field_is_as_wide_as_the_list)
{
    rig_send(rig, "/a/path/that/is/a/good/deal/longer/than/most.ogg");
    assert_shows(rig, "/a/path/that/is/a/good/deal/longer/than/most.ogg");
}
END_TEST

START_TEST(a_narrow_window_still_tells_how_to_close_it)
{
    rig_resize(rig, 40, 24);
    assert_shows(rig, "Esc closes");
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
