/* The first-click rule and no-guess boards, in play. */
#include "mines/field.h"
#include "mines/front.h"
#include "mines/game.h"
#include "support/mines_rig.h"
#include "support/suite.h"

#define LONG_WORK "--no-guess --size 255x255 --mines 13000 --seed 1"
#define PROGRESS "Dealing a no-guess board"

static struct rig *rig;

static void close_rig(void)
{
    rig_close(rig);
}

static const struct minefield *field(void)
{
    return own_field(&rig->session->seat);
}

static void await_search(void)
{
    while (rig_find(rig, PROGRESS, NULL)) {
        rig_wait(rig, 1);
    }
}

static void reopen(const char *arguments)
{
    rig_close(rig);
    rig = mines_rig_open(arguments);
}

START_TEST(an_opening_clears_the_neighbours_on_a_crowded_field)
{
    rig = mines_rig_open("--first-click opening --size 9x9 --mines 72");
    assert_shows(rig, "Opening start");
    mines_rig_click(rig, BUTTON_LEFT, 4, 4);
    ck_assert_int_eq(field()->phase, PHASE_WON);
}
END_TEST

START_TEST(the_menu_is_remembered_and_the_flag_is_not)
{
    rig = mines_rig_open("--no-guess");
    rig_keys(rig, "m");
    rig_click_text(rig, "Expert");
    assert_shows(rig, "Expert · No guessing");
    reopen("");
    assert_lacks(rig, "No guessing");
    rig_keys(rig, "m");
    rig_click_text(rig, "No guessing");
    assert_shows(rig, "Expert · No guessing");
    reopen("");
    rig_keys(rig, "Space");
    assert_shows(rig, "Expert · No guessing");
    ck_assert_int_eq(field()->phase, PHASE_RUNNING);
    reopen(THREE_MINES);
    assert_lacks(rig, "No guessing");
}
END_TEST

START_TEST(a_game_under_way_keeps_its_rule)
{
    rig = mines_rig_open("--level expert");
    rig_keys(rig, "Space m");
    rig_click_text(rig, "No guessing");
    assert_lacks(rig, "No guessing");
    rig_keys(rig, "n");
    assert_shows(rig, "No guessing");
}
END_TEST

START_TEST(each_rule_has_its_own_table)
{
    rig = mines_rig_open("--level expert --no-guess");
    rig_keys(rig, "Space n F4");
    assert_shows(rig, "Expert (No guessing)");
    assert_shows(rig, "Played 1,");
    reopen("--first-click opening");
    rig_keys(rig, "F4");
    assert_shows(rig, "Expert (Opening start)");
    assert_shows(rig, "Played 0,");
}
END_TEST

START_TEST(the_clock_starts_after_long_work)
{
    rig = mines_rig_open(LONG_WORK);
    rig_keys(rig, "Space n");
    assert_shows(rig, PROGRESS);
    await_search();
    ck_assert_int_eq(field()->phase, PHASE_RUNNING);
    ck_assert_int_eq(field()->time, 0);
    ck_assert_int_eq(sight_tile(&field()->sight, (struct point){0, 0}), TILE_EMPTY);
}
END_TEST

START_TEST(escape_or_a_click_cancels_long_work)
{
    rig = mines_rig_open(LONG_WORK);
    rig_keys(rig, "Space Escape");
    assert_lacks(rig, PROGRESS);
    mines_rig_click(rig, BUTTON_LEFT, 1, 1);
    assert_shows(rig, PROGRESS);
    mines_rig_click(rig, BUTTON_LEFT, 1, 1);
    assert_lacks(rig, PROGRESS);
    ck_assert(!minefield_is_dealt(field()));
    ck_assert_int_eq(field()->clicks.opens, 0);
}
END_TEST

START_TEST(the_mine_map_waits_for_the_board_that_is_played)
{
    rig = mines_rig_open(LONG_WORK);
    rig_keys(rig, "F3");
    await_search();
    assert_shows(rig, "Mine map");
    struct minemap shown = minemap_copy(&field()->map);
    rig_keys(rig, "Escape Space");
    ck_assert_int_eq(field()->phase, PHASE_RUNNING);
    ck_assert_mem_eq(shown.mined, field()->map.mined, (size_t)grid_area(shown.size));
    minemap_free(&shown);
}
END_TEST

START_TEST(a_field_with_no_room_says_so_and_deals_nothing)
{
    rig = rig_open(&mines_game, "--size 9x9 --mines 75", "no_guess = true;");
    rig_keys(rig, "Space");
    assert_shows(rig, "needs room for an opening");
    ck_assert(!minefield_is_dealt(field()));
}
END_TEST

START_TEST(a_dialog_that_the_solver_brings_up_is_whole_from_its_first_frame)
{
    rig = rig_open(&mines_game, "--size 9x9 --mines 75", "no_guess = true;");
    rig_keys(rig, "v");
    while (rig->session->screens.count == 0) {
        app_think(&rig->app);
        app_tick(&rig->app, app_deadline(&rig->app));
    }
    rig_keys(rig, "");
    assert_shows(rig, "needs room for an opening");
    rig_keys(rig, "Enter");
}
END_TEST

START_TEST(the_release_of_a_key_opens_no_second_dialog)
{
    static const char *const strokes[] = {"\033[13~\033[13;1:3~", "\033[99u\033[99;1:3u"};
    rig = mines_rig_open("--level beginner");
    rig_send(rig, "\033[?31u");
    rig_send(rig, strokes[_i]);
    ck_assert_int_eq(rig->session->screens.count, 1);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("dealing");
    tcase_set_timeout(tests, 60);
    tcase_add_checked_fixture(tests, NULL, close_rig);
    tcase_add_test(tests, an_opening_clears_the_neighbours_on_a_crowded_field);
    tcase_add_test(tests, the_menu_is_remembered_and_the_flag_is_not);
    tcase_add_test(tests, a_game_under_way_keeps_its_rule);
    tcase_add_test(tests, each_rule_has_its_own_table);
    tcase_add_test(tests, the_clock_starts_after_long_work);
    tcase_add_test(tests, escape_or_a_click_cancels_long_work);
    tcase_add_test(tests, the_mine_map_waits_for_the_board_that_is_played);
    tcase_add_test(tests, a_field_with_no_room_says_so_and_deals_nothing);
    tcase_add_test(tests, a_dialog_that_the_solver_brings_up_is_whole_from_its_first_frame);
    tcase_add_loop_test(tests, the_release_of_a_key_opens_no_second_dialog, 0, 2);
    return suite_of("mines_dealing", tests);
}
