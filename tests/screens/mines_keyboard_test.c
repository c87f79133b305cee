#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "mines/field.h"
#include "mines/front.h"
#include "mines/spec.h"
#include "support/mines_rig.h"
#include "support/suite.h"

static const struct {
    const char *keys;
    struct point cursor;
} walks[] = {
    {"Left Up h k a w", {0, 0}},
    {"Right l d d d Down", {3, 1}},
    {"Down j s s s", {0, 3}},
    {"End PageDown", {3, 3}},
    {"$ G 0", {0, 3}},
    {"End PageDown PageUp Home", {0, 0}},
    {"Shift-Tab", {3, 3}},
    {"End Space Home Tab", {0, 1}},
    {"Right f Left Tab", {2, 0}},
};

START_TEST(keys_move_the_cursor)
{
    struct rig *rig = mines_rig_open(THREE_MINES);
    rig_keys(rig, walks[_i].keys);
    const struct mines_front *front = rig->app.front;
    ck_assert_int_eq(front->cursor.at.x, walks[_i].cursor.x);
    ck_assert_int_eq(front->cursor.at.y, walks[_i].cursor.y);
    rig_close(rig);
}
END_TEST

START_TEST(a_game_is_won_with_a_chord_and_started_again)
{
    struct rig *rig = mines_rig_open(THREE_MINES);
    rig_keys(rig, "f Right Down Space Space");
    mines_rig_expect(rig, "F1../1111/111#/####");
    assert_counts(rig, "002");
    rig_wait(rig, 4321);
    rig_keys(rig, "PageDown Space Tab Space Tab Space");
    assert_shows(rig, "You won in 4.321 seconds");
    assert_shows(rig, FACE_VICTORIOUS);
    rig_wait(rig, 2000);
    ck_assert_int_eq(app_deadline(&rig->app), NEVER);
    rig_keys(rig, "n");
    mines_rig_expect(rig, "####/####/####/####");
    assert_counts(rig, "003");
    assert_counts(rig, "000");
    rig_close(rig);
}
END_TEST

START_TEST(question_marks_can_be_switched_off_in_a_game)
{
    struct rig *rig = mines_rig_open(THREE_MINES);
    rig_keys(rig, "f Right f f Right f f f Right f f");
    mines_rig_expect(rig, "F?#?/####/####/####");
    rig->config.numbers.of[SETTING_QUESTION_MARKS] = 0;
    rig_keys(rig, "f Home f");
    mines_rig_expect(rig, "#?##/####/####/####");
    rig_close(rig);
}
END_TEST

START_TEST(the_first_cell_is_safe_even_after_a_click_on_a_flag)
{
    struct rig *rig = mines_rig_open("--size 3x2 --mines 5");
    rig_keys(rig, "f Space End Space");
    mines_rig_expect(rig, "FF3/FFF");
    rig_close(rig);
}
END_TEST

static char *deal_with_seed(int seed)
{
    char arguments[ERROR_SIZE];
    snprintf(arguments, sizeof arguments, "--level expert --seed %d", seed);
    struct rig *rig = mines_rig_open(arguments);
    rig_keys(rig, "Space");
    char *layout = string_copy(header_get(&rig->seat->log.header, HEADER_LAYOUT));
    rig_close(rig);
    return layout;
}

START_TEST(the_seed_decides_the_layout)
{
    char *layouts[] = {deal_with_seed(1), deal_with_seed(1), deal_with_seed(2)};
    ck_assert_str_eq(layouts[0], layouts[1]);
    ck_assert_str_ne(layouts[0], layouts[2]);
    for (size_t i = 0; i < COUNT_OF(layouts); i++) {
        free(layouts[i]);
    }
}
END_TEST

START_TEST(the_clock_wakes_once_a_second_and_passes_999)
{
    struct rig *rig = mines_rig_open("--board 4x4:1,1,u8018");
    ck_assert_int_eq(app_deadline(&rig->app), NEVER);
    ck_assert(!seat_is_ranked(rig->seat));
    rig_keys(rig, "Down Space");
    mines_rig_expect(rig, "####/#1##/#1##/####");
    rig_wait(rig, 1001500);
    ck_assert_int_eq(rig->wake_ups, 1001);
    assert_counts(rig, "1001");
    assert_counts(rig, "0003");
    rig_close(rig);
}
END_TEST

static const struct {
    const char *arguments;
    struct size size;
    int mines;
    const char *preset;
} command_lines[] = {
    {"", {9, 9}, 10, "beginner"},
    {"--level intermediate", {16, 16}, 40, "intermediate"},
    {"--level expert", {30, 16}, 99, "expert"},
    {"--level expert --mines 5", {30, 16}, 5, "custom"},
    {"--size 18X9", {18, 9}, 20, "custom"},
    {"--size 2x2", {2, 2}, 1, "custom"},
    {"--size 255x255 --mines 65024", {255, 255}, 65024, "custom"},
};

START_TEST(the_command_line_picks_the_field)
{
    struct rig *rig = mines_rig_open(command_lines[_i].arguments);
    const struct sight *sight = &own_field(&rig->session->seat)->sight;
    ck_assert_int_eq(sight->size.width, command_lines[_i].size.width);
    ck_assert_int_eq(sight->size.height, command_lines[_i].size.height);
    ck_assert_int_eq(sight->mines, command_lines[_i].mines);
    ck_assert_str_eq(header_get(&rig->session->setup, HEADER_PRESET), command_lines[_i].preset);
    rig_close(rig);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("keyboard");
    tcase_add_loop_test(tests, keys_move_the_cursor, 0, COUNT_OF(walks));
    tcase_add_test(tests, a_game_is_won_with_a_chord_and_started_again);
    tcase_add_test(tests, question_marks_can_be_switched_off_in_a_game);
    tcase_add_test(tests, the_first_cell_is_safe_even_after_a_click_on_a_flag);
    tcase_add_test(tests, the_seed_decides_the_layout);
    tcase_add_test(tests, the_clock_wakes_once_a_second_and_passes_999);
    tcase_add_loop_test(tests, the_command_line_picks_the_field, 0, COUNT_OF(command_lines));
    Suite *suite = suite_create("mines keyboard");
    suite_add_tcase(suite, tests);
    return suite;
}
