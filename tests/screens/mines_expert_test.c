/*
 * What a competitive player sets: keys under the pointer, switches, the panel, pasting and
 * exporting.
 */
#include <stdlib.h>

#include "mines/field.h"
#include "mines/game.h"
#include "mines/rules/stats.h"
#include "mines/spec.h"
#include "session/replay_file.h"
#include "support/mines_rig.h"
#include "support/suite.h"
#include "sys/paths.h"

/* The four cells at the top left are covered, with mines at 0,0 and 1,1. */
#define CORNER "--board 4x4:3,3,u8400"
#define PASTED(text) "\033[200~" text "\033[201~"

START_TEST(keys_act_under_the_pointer_when_the_mouse_moved_last)
{
    struct rig *rig = mines_rig_open(CORNER);
    mines_rig_mouse(rig, GESTURE_HOVER, BUTTON_NONE, 1, 1);
    rig_keys(rig, "f");
    mines_rig_mouse(rig, GESTURE_HOVER, BUTTON_NONE, 1, 0);
    rig_keys(rig, "Space");
    mines_rig_expect(rig, "#21./#F1./111./....");
    rig_mouse(rig, GESTURE_HOVER, BUTTON_NONE, (struct point){0, 5});
    rig_keys(rig, "f");
    mines_rig_expect(rig, "#21./#F1./111./....");
    rig_keys(rig, "Left f");
    mines_rig_expect(rig, "F21./#F1./111./....");
    rig_close(rig);
}
END_TEST

static const struct {
    const char *config;
    enum button button;
    struct point at;
    const char *field;
    bool aided;
} clicks[] = {
    {"left_flags = true;", BUTTON_LEFT, {1, 1}, "##1./#F1./111./....", false},
    {"left_flags = true;", BUTTON_RIGHT, {1, 0}, "#21./##1./111./....", false},
    {"flags = false;", BUTTON_RIGHT, {1, 1}, "##1./##1./111./....", false},
    {"flags = false; left_flags = true;", BUTTON_LEFT, {1, 0}, "#21./##1./111./....", false},
    {"auto_flag = true;", BUTTON_LEFT, {2, 2}, "##1./#F1./111./....", true},
    {"auto_flag = true;", BUTTON_LEFT, {2, 1}, "##1./##1./111./....", false},
    {"", BUTTON_LEFT, {2, 2}, "##1./##1./111./....", false},
};

START_TEST(a_switch_changes_what_a_click_does)
{
    struct rig *rig = rig_open(&mines_game, CORNER, clicks[_i].config);
    mines_rig_click(rig, clicks[_i].button, clicks[_i].at.x, clicks[_i].at.y);
    mines_rig_expect(rig, clicks[_i].field);
    ck_assert(rig->seat->aided == clicks[_i].aided);
    rig_close(rig);
}
END_TEST

START_TEST(the_first_click_opens_even_if_the_left_button_flags)
{
    struct rig *rig = rig_open(&mines_game, "--level expert", "left_flags = true;");
    mines_rig_click(rig, BUTTON_LEFT, 4, 4);
    ck_assert(session_is_live(rig->session));
    rig_close(rig);
}
END_TEST

START_TEST(left_chords_and_loss_marks_are_switched_off_in_the_menu)
{
    struct rig *rig = rig_open(&mines_game, CORNER, SMALL_TILES);
    rig_click_text(rig, "Options");
    rig_click_text(rig, "Options...");
    rig_click_text(rig, "Left click chords");
    rig_click_text(rig, "Marks after a loss");
    rig_click_text(rig, "Close");
    mines_rig_click(rig, BUTTON_RIGHT, 1, 1);
    mines_rig_click(rig, BUTTON_LEFT, 2, 1);
    mines_rig_expect(rig, "##1./#F1./111./....");
    mines_rig_click(rig, BUTTON_MIDDLE, 2, 1);
    mines_rig_expect(rig, "#21./#F1./111./....");
    mines_rig_click(rig, BUTTON_LEFT, 0, 0);
    rig_wait(rig, 5000);
    assert_shows(rig, "You lost");
    assert_lacks(rig, "✓");
    rig_close(rig);
}
END_TEST

START_TEST(the_panel_keeps_the_board_secret_until_the_end)
{
    struct rig *rig = rig_open(&mines_game, CORNER, "side_panel = true;");
    mines_rig_click(rig, BUTTON_LEFT, 1, 0);
    rig_wait(rig, 2000);
    assert_shows(rig, "Time           2");
    assert_shows(rig, "Clicks         1");
    assert_lacks(rig, "3BV");
    mines_rig_click(rig, BUTTON_LEFT, 0, 0);
    assert_shows(rig, "3BV          2/3");
    assert_shows(rig, "Est. time    3.0");
    rig_close(rig);
}
END_TEST

START_TEST(digits_choose_the_level)
{
    struct rig *rig = mines_rig_open("");
    rig_keys(rig, "3");
    ck_assert(seat_plays_preset(rig->seat, "expert"));
    rig_keys(rig, "2");
    ck_assert(seat_plays_preset(rig->seat, "intermediate"));
    rig_keys(rig, "1");
    ck_assert(seat_plays_preset(rig->seat, "beginner"));
    rig_close(rig);
}
END_TEST

START_TEST(a_range_of_3bv_outlasts_a_change_of_level)
{
    struct rig *rig = mines_rig_open("--3bv 38-40");
    for (int game = 0; game < 2; game++) {
        rig_keys(rig, "Space");
        rig_wait(rig, 1000);
        const int bbbv = mines_stats_of(own_field(rig->seat)).bbbv;
        ck_assert(bbbv >= 38 && bbbv <= 40 && !seat_is_ranked(rig->seat));
        rig_keys(rig, "2");
    }
    rig_close(rig);
}
END_TEST

static const struct {
    const char *text;
    const char *field; /* or NULL, and... */
    const char *fault;
} pastes[] = {
    {PASTED("try 4x4:3,3,u8400\r"), "##1./##1./111./....", NULL},
    {PASTED("4x4 2\r??10\r?F10\r1110\r0000\r"), "##1./#F1./111./....", NULL},
    {PASTED("3x2 1\n0\t1\t?\n0\t1\t?"), ".1#/.1#", NULL},
    {PASTED("3x2 2\r01?\r01?"), NULL, "the total is 2"},
    {PASTED("3x2 1\r01?\r01"), NULL, "the row has 2 cells"},
    {PASTED("q\033[2Jq"), NULL, "unknown format"},
};

START_TEST(a_pasted_board_is_played_or_its_fault_named)
{
    struct rig *rig = mines_rig_open("");
    rig_click_text(rig, "Game");
    rig_click_text(rig, "Paste a board...");
    rig_send(rig, pastes[_i].text);
    rig_keys(rig, "Enter");
    if (pastes[_i].field != NULL) {
        mines_rig_expect(rig, pastes[_i].field);
        assert_shows(rig, "unranked");
    } else {
        assert_shows(rig, pastes[_i].fault);
    }
    rig_close(rig);
}
END_TEST

START_TEST(the_last_game_is_exported_and_no_file_is_overwritten)
{
    struct rig *rig = mines_rig_open(CORNER);
    rig_act(rig, ACTION_EXPORT);
    rig_keys(rig, "Enter");
    assert_shows(rig, "No game has been finished yet.");
    rig_keys(rig, "Esc Home PageUp Space n");
    for (int time = 0; time < 2; time++) {
        rig_act(rig, ACTION_EXPORT);
        rig_send(rig, "~/last.rawvf\r");
        assert_shows(rig, time == 0 ? "Saved as ~/last.rawvf" : "a file of that name already");
    }
    char *path = path_join(path_home(), "last.rawvf");
    struct seat replay;
    struct error error;
    ck_assert_msg(replay_load(&mines_game, path, &replay, &error), "%s", error.message);
    ck_assert_str_eq(replay_result(&replay), "lost");
    seat_free(&replay);
    free(path);
    rig_close(rig);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("mines expert");
    tcase_add_test(tests, keys_act_under_the_pointer_when_the_mouse_moved_last);
    tcase_add_loop_test(tests, a_switch_changes_what_a_click_does, 0, CASE_COUNT(clicks));
    tcase_add_test(tests, the_first_click_opens_even_if_the_left_button_flags);
    tcase_add_test(tests, left_chords_and_loss_marks_are_switched_off_in_the_menu);
    tcase_add_test(tests, the_panel_keeps_the_board_secret_until_the_end);
    tcase_add_test(tests, digits_choose_the_level);
    tcase_add_test(tests, a_range_of_3bv_outlasts_a_change_of_level);
    tcase_add_loop_test(tests, a_pasted_board_is_played_or_its_fault_named, 0, CASE_COUNT(pastes));
    tcase_add_test(tests, the_last_game_is_exported_and_no_file_is_overwritten);
    return suite_of("mines expert", tests);
}
