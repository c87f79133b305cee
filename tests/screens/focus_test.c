/* The terminal's own cursor rests on whatever has the focus; and what a notice leaves in sight. */
#include "mines/field.h"
#include "mines/game.h"
#include "mines/rules/setup.h"
#include "support/mines_rig.h"
#include "support/suite.h"
#include "tetris/game.h"

static const struct {
    const struct game *game;
    const char *keys;
    const char *focused;
} places[] = {
    {&tetris_game, "Enter p Down", "New game"},
    {&mines_game, "m Down Down", "Daily challenge"},
    {&mines_game, "F5 Down", "x]"},
    {&mines_game, "F5 Up", "Play]"},
    {&mines_game, "F5 ] ] Down", "Move right"},
};

START_TEST(the_cursor_rests_on_the_row_field_or_button)
{
    struct rig *rig = rig_open(places[_i].game, "", NULL);
    struct point at = {0};
    rig_keys(rig, places[_i].keys);
    assert_shows(rig, places[_i].focused);
    rig_find(rig, places[_i].focused, &at);
    ck_assert(rig->canvas.cursor_placed);
    ck_assert_int_eq(rig->canvas.cursor.x, at.x);
    ck_assert_int_eq(rig->canvas.cursor.y, at.y);
    rig_close(rig);
}
END_TEST

START_TEST(the_cursor_rests_on_the_cell)
{
    struct rig *rig = mines_rig_open("");
    rig_keys(rig, "Right Down Down");
    ck_assert(rig->canvas.cursor_placed);
    ck_assert(rect_contains(mines_rig_tile(rig, 1, 2), rig->canvas.cursor));
    rig_close(rig);
}
END_TEST

START_TEST(help_opens_on_the_goal_and_the_keys_that_work)
{
    struct rig *rig = rig_open(&tetris_game, "", NULL);
    rig_keys(rig, "?");
    assert_shows(rig, "fill whole lines");
    assert_shows(rig, "Rotate back");
    assert_lacks(rig, "Hold");
    assert_lacks(rig, "▼");
    rig_keys(rig, "Escape Down ?");
    assert_shows(rig, "Hold");
    rig_close(rig);
}
END_TEST

static struct rig *lose_with_a_wrong_flag(void)
{
    struct rig *rig = rig_open(&mines_game, THREE_MINES, SMALL_TILES);
    const struct minemap *map = &own_field(rig->seat)->map;
    mines_rig_click(rig, BUTTON_LEFT, 3, 0);
    for (int cell = 0; cell < grid_area(map->size); cell++) {
        const struct point at = grid_point(map->size, cell);
        if (!map->mined[cell] && own_field(rig->seat)->sight.tiles[cell] == TILE_COVERED) {
            mines_rig_click(rig, BUTTON_RIGHT, at.x, at.y);
        }
    }
    mines_rig_click(rig, BUTTON_LEFT, 0, 0);
    rig_wait(rig, 1);
    ck_assert_int_eq(session_stage(rig->session), STAGE_OVER);
    return rig;
}

START_TEST(a_wrong_flag_gets_no_tick)
{
    struct rig *rig = lose_with_a_wrong_flag();
    struct point first;
    ck_assert(rig_find(rig, "✓", &first));
    ck_assert_int_ge(first.y, mines_rig_layout(rig).message.y);
    rig_close(rig);
}
END_TEST

START_TEST(a_notice_leaves_the_hints_and_goes_when_it_is_untrue)
{
    struct rig *rig = lose_with_a_wrong_flag();
    rig_keys(rig, "v");
    assert_shows(rig, "The game is over");
    rig_click_text(rig, "u undo");
    assert_lacks(rig, "The game is over");
    ck_assert(session_is_live(rig->session));
    rig_close(rig);
}
END_TEST

START_TEST(the_game_after_a_given_board_has_mines_of_its_own)
{
    struct rig *rig = mines_rig_open(THREE_MINES);
    rig_keys(rig, "n");
    ck_assert_ptr_null(header_get(&rig->seat->log.header, HEADER_LAYOUT));
    ck_assert_int_eq(own_field(rig->seat)->sight.mines, 3);
    rig_close(rig);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("focus");
    tcase_add_loop_test(tests, the_cursor_rests_on_the_row_field_or_button, 0, CASE_COUNT(places));
    tcase_add_test(tests, the_cursor_rests_on_the_cell);
    tcase_add_test(tests, help_opens_on_the_goal_and_the_keys_that_work);
    tcase_add_test(tests, a_wrong_flag_gets_no_tick);
    tcase_add_test(tests, a_notice_leaves_the_hints_and_goes_when_it_is_untrue);
    tcase_add_test(tests, the_game_after_a_given_board_has_mines_of_its_own);
    return suite_of("focus", tests);
}
