/* The first-click rule and no-guess boards, in play. */
#include "mines/front.h"
#include "mines/game.h"
#include "support/mines_stage.h"
#include "support/suite.h"

#define LONG_WORK "--no-guess --size 255x255 --mines 13000 --seed 1"
#define PROGRESS "Dealing a no-guess board"

static struct stage *stage;

static void close_stage(void)
{
    stage_close(stage);
}

static const struct minefield *field(void)
{
    return mines_field(&stage->app);
}

static void await_search(void)
{
    while (stage_find(stage, PROGRESS, NULL)) {
        stage_wait(stage, 1);
    }
}

static void reopen(const char *arguments)
{
    stage_close(stage);
    stage = mines_stage_open(arguments);
}

START_TEST(an_opening_clears_the_neighbours_on_a_crowded_field)
{
    stage = mines_stage_open("--first-click opening --size 9x9 --mines 72");
    assert_shows(stage, "Opening start");
    mines_stage_click(stage, BUTTON_LEFT, 4, 4);
    ck_assert_int_eq(field()->phase, PHASE_WON);
}
END_TEST

START_TEST(the_menu_is_remembered_and_the_flag_is_not)
{
    stage = mines_stage_open("--no-guess");
    stage_keys(stage, "m");
    stage_click_text(stage, "Expert");
    assert_shows(stage, "Expert · No guessing");
    reopen("");
    assert_lacks(stage, "No guessing");
    stage_keys(stage, "m");
    stage_click_text(stage, "No guessing");
    assert_shows(stage, "Expert · No guessing");
    reopen("");
    stage_keys(stage, "Space");
    assert_shows(stage, "Expert · No guessing");
    ck_assert_int_eq(field()->phase, PHASE_RUNNING);
    reopen(THREE_MINES);
    assert_lacks(stage, "No guessing");
}
END_TEST

START_TEST(a_game_under_way_keeps_its_rule)
{
    stage = mines_stage_open("--level expert");
    stage_keys(stage, "Space m");
    stage_click_text(stage, "No guessing");
    assert_lacks(stage, "No guessing");
    stage_keys(stage, "n");
    assert_shows(stage, "No guessing");
}
END_TEST

START_TEST(each_rule_has_its_own_table)
{
    stage = mines_stage_open("--level expert --no-guess");
    stage_keys(stage, "Space n F4");
    assert_shows(stage, "Expert (No guessing)");
    assert_shows(stage, "Played 1,");
    reopen("--first-click opening");
    stage_keys(stage, "F4");
    assert_shows(stage, "Expert (Opening start)");
    assert_shows(stage, "Played 0,");
}
END_TEST

START_TEST(the_clock_starts_after_long_work)
{
    stage = mines_stage_open(LONG_WORK);
    stage_keys(stage, "Space n");
    assert_shows(stage, PROGRESS);
    await_search();
    ck_assert_int_eq(field()->phase, PHASE_RUNNING);
    ck_assert_int_eq(field()->time, 0);
    ck_assert_int_eq(sight_tile(&field()->sight, (struct point){0, 0}), TILE_EMPTY);
}
END_TEST

START_TEST(escape_or_a_click_cancels_long_work)
{
    stage = mines_stage_open(LONG_WORK);
    stage_keys(stage, "Space Escape");
    assert_lacks(stage, PROGRESS);
    mines_stage_click(stage, BUTTON_LEFT, 1, 1);
    assert_shows(stage, PROGRESS);
    mines_stage_click(stage, BUTTON_LEFT, 1, 1);
    assert_lacks(stage, PROGRESS);
    ck_assert(!minefield_is_dealt(field()));
    ck_assert_int_eq(field()->clicks.opens, 0);
}
END_TEST

START_TEST(the_mine_map_waits_for_the_board_that_is_played)
{
    stage = mines_stage_open(LONG_WORK);
    stage_keys(stage, "F3");
    await_search();
    assert_shows(stage, "Mine map");
    struct minemap shown = minemap_copy(&field()->map);
    stage_keys(stage, "Escape Space");
    ck_assert_int_eq(field()->phase, PHASE_RUNNING);
    ck_assert_mem_eq(shown.mined, field()->map.mined, (size_t)grid_area(shown.size));
    minemap_free(&shown);
}
END_TEST

START_TEST(a_field_with_no_room_says_so_and_deals_nothing)
{
    stage = stage_open(&mines_game, "--size 9x9 --mines 75", "no_guess = true;");
    stage_keys(stage, "Space");
    assert_shows(stage, "needs room for an opening");
    ck_assert(!minefield_is_dealt(field()));
}
END_TEST

START_TEST(a_dialog_that_the_solver_brings_up_is_whole_from_its_first_frame)
{
    stage = stage_open(&mines_game, "--size 9x9 --mines 75", "no_guess = true;");
    stage_keys(stage, "v");
    while (stage->app.screens.count == 0) {
        app_tick(&stage->app, app_deadline(&stage->app));
    }
    stage_keys(stage, "");
    assert_shows(stage, "needs room for an opening");
    stage_keys(stage, "Enter");
}
END_TEST

START_TEST(the_release_of_a_key_opens_no_second_dialog)
{
    static const char *const strokes[] = {"\033[13~\033[13;1:3~", "\033[99u\033[99;1:3u"};
    stage = mines_stage_open("--level beginner");
    stage_send(stage, "\033[?31u");
    stage_send(stage, strokes[_i]);
    ck_assert_int_eq(stage->app.screens.count, 1);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("dealing");
    tcase_set_timeout(tests, 60);
    tcase_add_checked_fixture(tests, NULL, close_stage);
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
