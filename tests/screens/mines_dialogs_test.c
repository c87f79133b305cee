/* The Custom dialog, the Mine map and the Result. */
#include "mines/front.h"
#include "mines/game.h"
#include "support/mines_stage.h"
#include "support/suite.h"

static struct stage *stage;

static void close_stage(void)
{
    stage_close(stage);
}

static void assert_field(int width, int height, int mines)
{
    const struct sight *sight = &mines_field(&stage->app)->sight;
    ck_assert_int_eq(sight->size.width, width);
    ck_assert_int_eq(sight->size.height, height);
    ck_assert_int_eq(sight->mines, mines);
}

static bool is_ranked(void)
{
    return seat_is_ranked(&stage->app.match.seat);
}

/* Types rows, columns and mines, separated by tabs. */
static void ask_for(const char *values)
{
    stage_keys(stage, "c");
    stage_send(stage, values);
    stage_keys(stage, "Enter");
}

START_TEST(custom_keeps_rows_and_columns_apart_and_remembers_them)
{
    stage = mines_stage_open("");
    ask_for("10\t255\t2549");
    assert_field(255, 10, 2549);
    ck_assert(!is_ranked());
    ck_assert_str_eq(stage->config.preset, "custom");
    stage_click_text(stage, "Game");
    stage_click_text(stage, "Expert");
    ck_assert(is_ranked());
    stage_click_text(stage, "Game");
    stage_click_text(stage, "Custom...");
    stage_click_text(stage, "Play");
    stage_keys(stage, "n");
    assert_field(255, 10, 2549);
    ck_assert(!is_ranked());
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
    stage = mines_stage_open("--level expert");
    ask_for(refusals[_i].values);
    assert_shows(stage, refusals[_i].subject);
    assert_shows(stage, refusals[_i].limit);
    stage_click_text(stage, "Cancel");
    assert_field(30, 16, 99);
}
END_TEST

START_TEST(a_short_side_gives_beginner_and_says_so)
{
    stage = mines_stage_open("--level expert");
    ask_for(_i == 0 ? "8\t40\t999" : "40\t1\t5");
    assert_field(9, 9, 10);
    assert_shows(stage, "A side under 9 gives Beginner");
    ck_assert(is_ranked());
}
END_TEST

static const struct {
    const char *arguments;
    const char *level;
    bool ranked;
} command_lines[] = {
    {"--level custom", "custom", false},
    {"--size 16x30 --mines 99", "custom", false},
    {"--mines 11", "custom", false},
    {"--size 30x16 --mines 99", "expert", true},
    {"--level custom --size 9x9 --mines 10", "beginner", true},
    {"--size 30x16 --mines 99 --seed 1", "expert", false},
};

START_TEST(only_the_field_of_a_level_is_ranked)
{
    stage = mines_stage_open(command_lines[_i].arguments);
    ck_assert(app_plays_preset(&stage->app, command_lines[_i].level));
    ck_assert(is_ranked() == command_lines[_i].ranked);
}
END_TEST

START_TEST(the_map_shows_the_solution_the_right_way_round)
{
    stage = mines_stage_open("--board 5x3:u4010");
    stage_display(stage, (struct display){.size = {30, 14}, .ascii = true});
    stage_keys(stage, "F3");
    struct point top;
    struct point middle;
    ck_assert_msg(stage_find(stage, " 1   *   1 ", &top), "%s", stage_screen(stage));
    ck_assert_msg(stage_find(stage, " 2   2   2 ", &middle), "%s", stage_screen(stage));
    ck_assert_int_eq(top.x, middle.x);
    ck_assert_int_lt(top.y, middle.y);
}
END_TEST

START_TEST(a_map_before_the_first_click_is_of_the_game_that_is_played)
{
    stage = mines_stage_open("");
    stage_keys(stage, "Right Down F3");
    assert_shows(stage, "This game is now unranked");
    struct minemap map = minemap_copy(&mines_field(&stage->app)->map);
    ck_assert(!map.mined[grid_cell(map.size, (struct point){1, 1})]);
    stage_click_text(stage, "Close");
    assert_lacks(stage, "always safe");
    for (int cell = 0; cell < grid_area(map.size); cell++) {
        const struct point at = grid_point(map.size, cell);
        if (!map.mined[cell]) {
            mines_stage_click(stage, BUTTON_LEFT, at.x, at.y);
        }
    }
    minemap_free(&map);
    assert_shows(stage, "You won in 0.000 seconds (unranked)");
    stage_keys(stage, "n");
    ck_assert(is_ranked());
}
END_TEST

START_TEST(a_map_after_the_end_is_no_aid)
{
    stage = stage_open(&mines_game, "--level full",
                       "levels = ({ name = \"full\"; width = 3; height = 3; mines = 8; });");
    stage_keys(stage, "Space");
    ck_assert_int_eq(match_phase(&stage->app.match), PHASE_WON);
    screens_close_all(&stage->app.screens);
    stage_keys(stage, "F3");
    assert_shows(stage, "Mine map");
    assert_lacks(stage, "unranked");
    ck_assert(is_ranked());
}
END_TEST

START_TEST(a_large_map_opens_at_the_cursor_and_scrolls)
{
    stage = mines_stage_open("--size 255x100");
    stage_keys(stage, "End PageDown F3");
    assert_shows(stage, "columns 218-255, rows 85-100");
    stage_keys(stage, "Up Left");
    assert_shows(stage, "columns 216-253, rows 84-99");
    stage_mouse(stage, GESTURE_WHEEL_UP, BUTTON_NONE, (struct point){40, 10});
    assert_shows(stage, "rows 81-96");
    stage_resize(stage, 120, 40);
    assert_shows(stage, "columns 198-255, rows 69-100");
}
END_TEST

START_TEST(typing_replaces_a_value_that_was_refused)
{
    stage = stage_open(&mines_game, "", NULL);
    stage_keys(stage, "c 1 0 Tab 4 0 Tab 9 9 9 Enter 5 0 Enter");
    assert_shows(stage, "050");
}
END_TEST

START_TEST(a_narrow_result_keeps_its_figures_and_drops_their_meanings)
{
    stage = mines_stage_open(THREE_MINES);
    stage_keys(stage, "Space i");
    assert_shows(stage, "groups of numbers outside the openings");
    stage_resize(stage, 40, 24);
    assert_shows(stage, "Islands");
    assert_lacks(stage, "groups");
    assert_lacks(stage, "▶");
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("dialogs");
    tcase_add_checked_fixture(tests, NULL, close_stage);
    tcase_add_test(tests, custom_keeps_rows_and_columns_apart_and_remembers_them);
    tcase_add_loop_test(tests, custom_explains_a_bad_value_in_place, 0, CASE_COUNT(refusals));
    tcase_add_loop_test(tests, a_short_side_gives_beginner_and_says_so, 0, 2);
    tcase_add_loop_test(tests, only_the_field_of_a_level_is_ranked, 0, CASE_COUNT(command_lines));
    tcase_add_test(tests, the_map_shows_the_solution_the_right_way_round);
    tcase_add_test(tests, a_map_before_the_first_click_is_of_the_game_that_is_played);
    tcase_add_test(tests, a_map_after_the_end_is_no_aid);
    tcase_add_test(tests, a_large_map_opens_at_the_cursor_and_scrolls);
    tcase_add_test(tests, typing_replaces_a_value_that_was_refused);
    tcase_add_test(tests, a_narrow_result_keeps_its_figures_and_drops_their_meanings);
    return suite_of("mines dialogs", tests);
}
