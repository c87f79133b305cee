/* The Custom dialog, the Mine map and the Result. */
#include "mines/field.h"
#include "mines/front.h"
#include "mines/game.h"
#include "session/record_lists.h"
#include "support/mines_rig.h"
#include "support/suite.h"

static struct rig *rig;

static void close_rig(void)
{
    rig_close(rig);
}

static void assert_field(int width, int height, int mines)
{
    const struct sight *sight = &own_field(&rig->session->seat)->sight;
    ck_assert_int_eq(sight->size.width, width);
    ck_assert_int_eq(sight->size.height, height);
    ck_assert_int_eq(sight->mines, mines);
}

static bool is_ranked(void)
{
    return seat_is_ranked(rig->seat);
}

/* Types rows, columns and mines, separated by tabs. */
static void ask_for(const char *values)
{
    rig_keys(rig, "c");
    rig_send(rig, values);
    rig_keys(rig, "Enter");
}

START_TEST(custom_keeps_rows_and_columns_apart_and_remembers_them)
{
    rig = mines_rig_open("");
    ask_for("10\t255\t2549");
    assert_field(255, 10, 2549);
    ck_assert(is_ranked());
    ck_assert_str_eq(rig->config.preset, "custom");
    rig_click_text(rig, "Game");
    rig_click_text(rig, "Expert");
    ck_assert(is_ranked());
    rig_click_text(rig, "Game");
    rig_click_text(rig, "Custom...");
    rig_click_text(rig, "Play");
    rig_keys(rig, "n");
    assert_field(255, 10, 2549);
    ck_assert(is_ranked());
}
END_TEST

START_TEST(a_custom_board_that_equals_a_level_is_that_level)
{
    rig = rig_open(&mines_game, "--level custom",
                   "levels = ({ name = \"custom\"; base = \"intermediate\"; });");
    ck_assert(seat_plays_preset(rig->seat, "intermediate"));
    ask_for("16\t30\t99");
    ck_assert(seat_plays_preset(rig->seat, "expert") && is_ranked());
}
END_TEST

START_TEST(each_custom_board_keeps_its_best_time)
{
    rig = mines_rig_open("");
    ask_for("10\t12\t30");
    rig_keys(rig, "Space");
    rig_wait(rig, 7000);
    mines_rig_win(rig);
    rig_wait(rig, 2000);
    ck_assert_int_eq(records_of(&mines_game, rig->seat).entries[0].result, 7000);
    rig_keys(rig, "Escape");
    ask_for("10\t12\t31");
    assert_field(12, 10, 31);
    ck_assert_int_eq(records_of(&mines_game, rig->seat).count, 0);
    ask_for("14\t24\t60");
    rig_keys(rig, "F6");
    assert_shows(rig, "Custom (Columns 24, Rows 14, Mines 60)");
}
END_TEST

static const struct {
    const char *values;
    const char *subject;
    const char *limit;
} refusals[] = {
    {"256\t9\t10", "Rows: \"256\"", "255"},
    {"9\t300\t10", "Columns: \"300\"", "255"},
    {"10\t12\t120", "Mines: \"120\"", "119"},
    {"10\t12\t0", "Mines: \"0\"", "119"},
};

START_TEST(custom_explains_a_bad_value_in_place)
{
    rig = mines_rig_open("--level expert");
    ask_for(refusals[_i].values);
    assert_shows(rig, refusals[_i].subject);
    assert_shows(rig, refusals[_i].limit);
    rig_click_text(rig, "Cancel");
    assert_field(30, 16, 99);
}
END_TEST

START_TEST(a_short_side_gives_beginner_and_says_so)
{
    rig = mines_rig_open("--level expert");
    ask_for(_i == 0 ? "8\t40\t999" : "40\t1\t5");
    assert_field(9, 9, 10);
    assert_shows(rig, "A side under 9 gives Beginner");
    ck_assert(is_ranked());
}
END_TEST

static const struct {
    const char *arguments;
    const char *level;
    bool ranked;
} command_lines[] = {
    {"--level custom", "custom", true},
    {"--size 16x30 --mines 99", "custom", true},
    {"--mines 11", "custom", true},
    {"--size 30x16 --mines 99", "expert", true},
    {"--level custom --size 9x9 --mines 10", "beginner", true},
    {"--size 30x16 --mines 99 --seed 1", "expert", false},
};

START_TEST(the_field_decides_the_level)
{
    rig = mines_rig_open(command_lines[_i].arguments);
    ck_assert(seat_plays_preset(rig->seat, command_lines[_i].level));
    ck_assert(is_ranked() == command_lines[_i].ranked);
}
END_TEST

START_TEST(the_map_shows_the_solution_the_right_way_round)
{
    rig = mines_rig_open("--board 5x3:u4010");
    rig_display(rig, (struct display){.size = {30, 14}, .ascii = true});
    rig_keys(rig, "F3");
    struct point top;
    struct point middle;
    ck_assert_msg(rig_find(rig, " 1   *   1 ", &top), "%s", rig_screen(rig));
    ck_assert_msg(rig_find(rig, " 2   2   2 ", &middle), "%s", rig_screen(rig));
    ck_assert_int_eq(top.x, middle.x);
    ck_assert_int_lt(top.y, middle.y);
}
END_TEST

START_TEST(a_map_before_the_first_click_is_of_the_game_that_is_played)
{
    rig = mines_rig_open("");
    rig_keys(rig, "Right Down F3");
    assert_shows(rig, "This game is now unranked");
    struct minemap map = minemap_copy(&own_field(&rig->session->seat)->map);
    ck_assert(!map.mined[grid_cell(map.size, (struct point){1, 1})]);
    rig_click_text(rig, "Close");
    assert_lacks(rig, "always safe");
    for (int cell = 0; cell < grid_area(map.size); cell++) {
        const struct point at = grid_point(map.size, cell);
        if (!map.mined[cell]) {
            mines_rig_click(rig, BUTTON_LEFT, at.x, at.y);
        }
    }
    minemap_free(&map);
    assert_shows(rig, "You won in 0.000 seconds (unranked)");
    rig_keys(rig, "n");
    ck_assert(is_ranked());
}
END_TEST

START_TEST(a_map_after_the_end_is_no_aid)
{
    rig = rig_open(&mines_game, "--level full",
                   "levels = ({ name = \"full\"; width = 3; height = 3; mines = 8; });");
    rig_keys(rig, "Space");
    ck_assert_int_eq(seat_summary(rig->seat).phase, PHASE_WON);
    screens_close_all(&rig->session->screens);
    rig_keys(rig, "F3");
    assert_shows(rig, "Mine map");
    assert_lacks(rig, "unranked");
    ck_assert(is_ranked());
}
END_TEST

START_TEST(a_large_map_opens_at_the_cursor_and_scrolls)
{
    rig = mines_rig_open("--size 255x100");
    rig_keys(rig, "End PageDown F3");
    assert_shows(rig, "columns 218-255, rows 85-100");
    rig_keys(rig, "Up Left");
    assert_shows(rig, "columns 216-253, rows 84-99");
    rig_mouse(rig, GESTURE_WHEEL_UP, BUTTON_NONE, (struct point){40, 10});
    assert_shows(rig, "rows 81-96");
    rig_resize(rig, 120, 40);
    assert_shows(rig, "columns 198-255, rows 69-100");
}
END_TEST

START_TEST(typing_replaces_a_value_that_was_refused)
{
    rig = rig_open(&mines_game, "", NULL);
    rig_keys(rig, "c 1 0 Tab 4 0 Tab 9 9 9 Enter 5 0 Enter");
    assert_counts(rig, "050");
}
END_TEST

START_TEST(a_narrow_result_keeps_its_stats_and_drops_their_meanings)
{
    rig = mines_rig_open(THREE_MINES);
    rig_keys(rig, "Space i");
    assert_shows(rig, "groups of numbers outside the openings");
    rig_resize(rig, 40, 24);
    assert_shows(rig, "Islands");
    assert_lacks(rig, "groups");
    assert_lacks(rig, "▶");
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("dialogs");
    tcase_add_checked_fixture(tests, NULL, close_rig);
    tcase_add_test(tests, custom_keeps_rows_and_columns_apart_and_remembers_them);
    tcase_add_test(tests, a_custom_board_that_equals_a_level_is_that_level);
    tcase_add_test(tests, each_custom_board_keeps_its_best_time);
    tcase_add_loop_test(tests, custom_explains_a_bad_value_in_place, 0, CASE_COUNT(refusals));
    tcase_add_loop_test(tests, a_short_side_gives_beginner_and_says_so, 0, 2);
    tcase_add_loop_test(tests, the_field_decides_the_level, 0, CASE_COUNT(command_lines));
    tcase_add_test(tests, the_map_shows_the_solution_the_right_way_round);
    tcase_add_test(tests, a_map_before_the_first_click_is_of_the_game_that_is_played);
    tcase_add_test(tests, a_map_after_the_end_is_no_aid);
    tcase_add_test(tests, a_large_map_opens_at_the_cursor_and_scrolls);
    tcase_add_test(tests, typing_replaces_a_value_that_was_refused);
    tcase_add_test(tests, a_narrow_result_keeps_its_stats_and_drops_their_meanings);
    return suite_of("mines dialogs", tests);
}
