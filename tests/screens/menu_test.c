/* The menus and the shared dialogs, which must behave alike in both games. */
#include <check.h>
#include <string.h>

#include "mines/game.h"
#include "support/stage.h"
#include "support/suite.h"
#include "tetris/game.h"

static const struct game *const games[] = {&mines_game, &tetris_game};
static const char *const ways_in[] = {"m", "m End", "?", "F5", "F5 Shift-Tab Enter End", "p"};
static const char *const openers[] = {"m", "F10", "Alt-g"};

/* A game whose clock runs: Space makes the first move of either. */
static struct stage *open_running(int index)
{
    const struct game *game = games[index % CASE_COUNT(games)];
    struct stage *stage =
        stage_open(game, game == &mines_game ? "--seed 1 --level expert" : "--seed 1", NULL);
    stage_keys(stage, "Space");
    ck_assert(match_is_live(&stage->app.match));
    return stage;
}

static int action_for(const struct stage *stage, uint32_t code)
{
    return keymap_lookup(&stage->config.keymap, (struct key){code, 0});
}

START_TEST(the_game_menu_pauses_until_it_closes)
{
    struct stage *stage = open_running(_i);
    stage_keys(stage, openers[_i / CASE_COUNT(games)]);
    assert_shows(stage, "Hall of fame");
    assert_shows(stage, "Paused");
    stage_wait(stage, 5000);
    ck_assert_int_eq(stage->wake_ups, 0);
    stage_keys(stage, "Esc");
    assert_lacks(stage, "Hall of fame");
    stage_wait(stage, 100);
    ck_assert_int_eq(seat_summary(&stage->app.match.seat).time, 100);
    stage_close(stage);
}
END_TEST

START_TEST(a_pause_that_was_asked_for_outlasts_a_dialog)
{
    struct stage *stage = open_running(_i);
    stage_keys(stage, "p ? Esc");
    assert_shows(stage, "Resume");
    stage_keys(stage, "Enter");
    ck_assert(match_is_live(&stage->app.match));
    stage_keys(stage, "p");
    stage_click_text(stage, "New game");
    ck_assert_int_eq(match_phase(&stage->app.match), PHASE_READY);
    assert_lacks(stage, "Paused");
    stage_close(stage);
}
END_TEST

START_TEST(arrows_walk_the_menus)
{
    struct stage *stage = open_running(_i);
    stage_keys(stage, "m Left");
    assert_shows(stage, "About");
    stage_keys(stage, "Up Enter");
    assert_shows(stage, VERSION);
    ck_assert_ptr_nonnull(strstr(stage->canvas.link, "file://"));
    stage_keys(stage, "Enter Alt-g End Enter");
    ck_assert(stage->app.quitting);
    stage_close(stage);
}
END_TEST

START_TEST(colour_switches_the_background_and_shows_its_mark)
{
    struct stage *stage = open_running(_i);
    const struct theme *theme = config_theme(&stage->config, "classic");
    ck_assert_uint_eq(canvas_cell(&stage->canvas, 0, 10)->style.paper,
                      theme->colours[ROLE_BACKGROUND]);
    stage_click_text(stage, "Game");
    stage_click_text(stage, "Colour");
    ck_assert_uint_eq(canvas_cell(&stage->canvas, 0, 10)->style.paper, theme->colours[ROLE_TINTED]);
    stage_keys(stage, "m");
    assert_shows(stage, "✓ Colour");
    stage_close(stage);
}
END_TEST

START_TEST(a_click_beside_a_menu_closes_it_and_is_not_played)
{
    struct stage *stage = open_running(_i);
    const size_t moves = stage->app.match.seat.log.count;
    stage_click_text(stage, "Game");
    stage_click(stage, BUTTON_LEFT, (struct point){60, 15});
    assert_lacks(stage, "Hall of fame");
    ck_assert_uint_eq(stage->app.match.seat.log.count, moves);
    stage_close(stage);
}
END_TEST

START_TEST(the_current_level_carries_the_mark)
{
    struct stage *stage = stage_open(&mines_game, "", NULL);
    stage_keys(stage, "m");
    assert_shows(stage, "• Beginner");
    stage_click_text(stage, "Expert");
    assert_shows(stage, "099");
    stage_keys(stage, "m");
    assert_shows(stage, "• Expert");
    stage_close(stage);
}
END_TEST

START_TEST(every_screen_survives_every_size)
{
    static const int sides[] = {1, 14, 24, 31, 40, 90};
    struct stage *stage = open_running(_i);
    stage_keys(stage, ways_in[_i / CASE_COUNT(games)]);
    const int depth = stage->app.screens.count;
    for (int width = 0; width < CASE_COUNT(sides); width++) {
        for (int height = 0; height < CASE_COUNT(sides); height++) {
            stage_resize(stage, sides[width], sides[height]);
            stage_keys(stage, "Down PageDown Up");
        }
    }
    stage_resize(stage, 80, 24);
    ck_assert_int_eq(stage->app.screens.count, depth);
    assert_shows(stage, "┌");
    assert_shows(stage, "┘");
    stage_close(stage);
}
END_TEST

START_TEST(help_scrolls_to_the_config_items)
{
    struct stage *stage = open_running(_i);
    stage_keys(stage, "F1");
    assert_shows(stage, "▼");
    assert_lacks(stage, "--print-config");
    stage_keys(stage, "End");
    assert_shows(stage, "--print-config");
    stage_keys(stage, "q");
    ck_assert(stage->app.quitting);
    stage_close(stage);
}
END_TEST

START_TEST(an_option_takes_effect_at_once)
{
    struct stage *stage = open_running(_i);
    stage_keys(stage, "F5");
    stage_click_text(stage, "ASCII characters only");
    assert_lacks(stage, "┌");
    stage_keys(stage, "Space");
    assert_shows(stage, "┌");
    stage_close(stage);
}
END_TEST

START_TEST(the_key_editor_rebinds_and_asks_about_a_clash)
{
    struct stage *stage = open_running(_i);
    stage_keys(stage, "Alt-o Down Enter Enter ;");
    ck_assert_int_eq(action_for(stage, ';'), ACTION_GAME);
    ck_assert_int_eq(action_for(stage, CODE_LEFT), NO_ACTION);

    stage_keys(stage, "Enter q");
    assert_shows(stage, "q is already the key for \"Exit\"");
    stage_click_text(stage, "[ No ]");
    ck_assert_int_eq(action_for(stage, 'q'), ACTION_QUIT);
    stage_click_text(stage, "Add key");
    stage_keys(stage, "q Enter");
    ck_assert_int_eq(action_for(stage, 'q'), ACTION_GAME);
    ck_assert_int_eq(action_for(stage, ';'), ACTION_GAME);
    ck_assert(!stage->app.quitting);

    stage_click_text(stage, "Defaults");
    stage_keys(stage, "Enter");
    ck_assert_int_eq(action_for(stage, 'q'), ACTION_GAME);
    stage_click_text(stage, "Defaults");
    stage_click_text(stage, "[ Yes ]");
    ck_assert_int_eq(action_for(stage, 'q'), ACTION_QUIT);
    stage_close(stage);
}
END_TEST

Suite *test_suite(void)
{
    const int both = CASE_COUNT(games);
    TCase *tests = tcase_create("menus");
    tcase_add_loop_test(tests, the_game_menu_pauses_until_it_closes, 0, both * CASE_COUNT(openers));
    tcase_add_loop_test(tests, a_pause_that_was_asked_for_outlasts_a_dialog, 0, both);
    tcase_add_loop_test(tests, arrows_walk_the_menus, 0, both);
    tcase_add_loop_test(tests, colour_switches_the_background_and_shows_its_mark, 0, both);
    tcase_add_loop_test(tests, a_click_beside_a_menu_closes_it_and_is_not_played, 0, both);
    tcase_add_test(tests, the_current_level_carries_the_mark);
    tcase_add_loop_test(tests, every_screen_survives_every_size, 0, both * CASE_COUNT(ways_in));
    tcase_add_loop_test(tests, help_scrolls_to_the_config_items, 0, both);
    tcase_add_loop_test(tests, an_option_takes_effect_at_once, 0, both);
    tcase_add_loop_test(tests, the_key_editor_rebinds_and_asks_about_a_clash, 0, both);
    return suite_of("menus", tests);
}
