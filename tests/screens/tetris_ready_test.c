/* The list of modes before a game, and what the result says of its rank. */
#include "support/stage.h"
#include "support/suite.h"
#include "tetris/game.h"
#include "tetris/rules/rules.h"

static struct stage *stage;

/* Adds modes titled "Extra 1." and so on, until there are `total`. */
static void open_with_modes(const char *arguments, size_t total)
{
    struct config builtin;
    config_defaults(&builtin, tetris_game.vocabulary);
    struct buffer modes = {0};
    for (size_t i = builtin.preset_count; i < total; i++) {
        buffer_printf(
            &modes, "%s{ name = \"m%zu\"; title = \"Extra %zu.\"; description = \"About %zu.\"; }",
            modes.length > 0 ? "," : "modes = (", i, i, i);
    }
    buffer_add(&modes, modes.length > 0 ? ");" : "");
    stage = stage_open(&tetris_game, arguments, buffer_text(&modes));
    buffer_free(&modes);
    config_release(&builtin);
}

static void close_stage(void)
{
    stage_close(stage);
}

START_TEST(eight_modes_and_the_keys_fit)
{
    open_with_modes("", 8);
    for (size_t i = 0; i < 8; i++) {
        assert_shows(stage, preset_title(&stage->config.presets[i]));
    }
    assert_shows(stage, "Random pieces");
    assert_shows(stage, "Space hard drop");
    assert_shows(stage, "Space to start");
}
END_TEST

START_TEST(the_arrows_reach_every_mode_of_a_long_list)
{
    open_with_modes("--seed 7", PRESET_LIMIT);
    for (size_t i = 1; i <= PRESET_LIMIT; i++) {
        const struct preset *mode = &stage->config.presets[i % PRESET_LIMIT];
        stage_keys(stage, "Down");
        ck_assert(app_plays_preset(&stage->app, mode->name));
        struct buffer row = {0};
        buffer_printf(&row, "▶ %s", preset_title(mode));
        assert_shows(stage, buffer_text(&row));
        buffer_free(&row);
    }
    stage_keys(stage, "Up");
    assert_shows(stage, "About 63.");
    stage_keys(stage, "Enter");
    ck_assert_int_eq(match_phase(&stage->app.match), PHASE_RUNNING);
    ck_assert(app_plays_preset(&stage->app, "m63"));
    ck_assert_str_eq(header_get(&stage->app.match.seat.log.header, HEADER_SEED), "7");
    ck_assert(!seat_is_ranked(&stage->app.match.seat));
}
END_TEST

START_TEST(a_click_chooses_and_a_second_one_starts)
{
    open_with_modes("", 12);
    stage_click_text(stage, "▼");
    stage_click_text(stage, "Extra 11.");
    assert_shows(stage, "About 11.");
    stage_mouse(stage, GESTURE_WHEEL_UP, BUTTON_NONE, (struct point){40, 10});
    assert_shows(stage, "About 10.");
    stage_click_text(stage, "▶ Extra 10.");
    ck_assert_int_eq(match_phase(&stage->app.match), PHASE_RUNNING);
    ck_assert_str_eq(stage->config.preset, "m10");
}
END_TEST

START_TEST(only_an_unranked_result_says_so)
{
    stage = stage_open(&tetris_game, _i == 0 ? "" : "--seed 1", NULL);
    while (match_phase(&stage->app.match) != PHASE_LOST) {
        stage_keys(stage, "Space");
    }
    screens_close_all(&stage->app.screens);
    stage_wait(stage, 1);
    assert_shows(stage, "Game over");
    ck_assert_int_eq(stage_find(stage, "Unranked", NULL), _i);
}
END_TEST

START_TEST(the_full_result_waits_until_no_dialog_cuts_it)
{
    stage = stage_open(&tetris_game, "--mode marathon", NULL);
    while (match_phase(&stage->app.match) != PHASE_LOST) {
        stage_keys(stage, "Space");
    }
    assert_shows(stage, "Type your name");
    assert_lacks(stage, "plays again");
    screens_close_all(&stage->app.screens);
    stage_wait(stage, 1);
    assert_shows(stage, "Finesse faults");
}
END_TEST

START_TEST(the_keys_keep_clear_of_the_right_edge)
{
    open_with_modes("--mode marathon", 8);
    assert_shows(stage, "Space drop");
    const struct size size = stage->canvas.size;
    for (int y = 0; y < size.height; y++) {
        ck_assert_int_eq(canvas_cell(&stage->canvas, size.width - 1, y)->code, ' ');
    }
}
END_TEST

START_TEST(a_wide_window_names_the_keys_in_full)
{
    open_with_modes("--mode marathon", 8);
    assert_shows(stage, "z reverse");
    stage_resize(stage, 100, 24);
    assert_shows(stage, "z turn back");
}
END_TEST

static const char *const level_flags[] = {"--level 7", "--level 7 --seed 1",
                                          "--level 7 --fumen v115@vhAAgH"};

START_TEST(the_game_after_a_resumed_one_starts_at_its_level)
{
    stage = stage_open(&tetris_game, level_flags[_i], NULL);
    saves_open(&stage->app);
    stage_keys(stage, "Enter Left");
    stage_close(stage);
    stage = stage_open(&tetris_game, "", NULL);
    saves_open(&stage->app);
    saves_resume(&stage->app);
    stage_keys(stage, "n");
    ck_assert_int_eq(tetris_of(&stage->app.match.seat)->mode.level, 7);
    ck_assert_int_eq(header_is_given(&stage->app.match.seat.log.header), _i == 2);
}
END_TEST

START_TEST(a_host_who_waits_is_offered_no_bot_and_no_start)
{
    const struct scratch_path socket = scratch_join(stage_home(), "socket");
    open_with_modes("--mode versus", 8);
    stage_keys(stage, "Alt-m");
    stage_click_text(stage, "Host a match");
    stage_send(stage, socket.text);
    stage_keys(stage, "Enter");
    assert_shows(stage, "Waiting for the other player");
    assert_lacks(stage, "Bot ");
    assert_lacks(stage, "[ OK ]");
    assert_lacks(stage, "Space to start");
    stage_click_text(stage, "Cancel");
    assert_shows(stage, "[ OK ]");
    assert_lacks(stage, "OK ends");
}
END_TEST

START_TEST(the_keys_that_choose_a_bot_are_named_whole_or_not_at_all)
{
    open_with_modes("--mode versus", 8);
    assert_shows(stage, "Bot ← →");
    stage_display(stage, (struct display){.size = {80, 24}, .depth = DEPTH_RICH, .ascii = true});
    assert_shows(stage, " Bot ");
    assert_shows(stage, " Left Right ");
    stage_resize(stage, 40, 24);
    assert_shows(stage, " Bot ");
    assert_lacks(stage, "Lef");
}
END_TEST

START_TEST(the_list_and_the_keys_make_way_for_a_dialog)
{
    open_with_modes("--mode marathon", 8);
    stage_keys(stage, "Alt-h");
    assert_shows(stage, "p pause");
    stage_click_text(stage, "About");
    assert_lacks(stage, "p pause");
    assert_lacks(stage, "Space to start");
    stage_keys(stage, "Escape");
    assert_shows(stage, "Space to start");
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("ready");
    tcase_add_checked_fixture(tests, NULL, close_stage);
    tcase_add_test(tests, eight_modes_and_the_keys_fit);
    tcase_add_test(tests, the_arrows_reach_every_mode_of_a_long_list);
    tcase_add_test(tests, a_click_chooses_and_a_second_one_starts);
    tcase_add_loop_test(tests, only_an_unranked_result_says_so, 0, 2);
    tcase_add_test(tests, the_full_result_waits_until_no_dialog_cuts_it);
    tcase_add_test(tests, the_keys_keep_clear_of_the_right_edge);
    tcase_add_test(tests, a_wide_window_names_the_keys_in_full);
    tcase_add_loop_test(tests, the_game_after_a_resumed_one_starts_at_its_level, 0,
                        CASE_COUNT(level_flags));
    tcase_add_test(tests, a_host_who_waits_is_offered_no_bot_and_no_start);
    tcase_add_test(tests, the_keys_that_choose_a_bot_are_named_whole_or_not_at_all);
    tcase_add_test(tests, the_list_and_the_keys_make_way_for_a_dialog);
    return suite_of("tetris ready", tests);
}
