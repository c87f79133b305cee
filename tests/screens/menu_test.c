/* The menus and the shared dialogs, which must behave alike in both games. */
#include <check.h>
#include <string.h>

#include "mines/game.h"
#include "screens/menus.h"
#include "support/mines_rig.h"
#include "support/suite.h"
#include "sys/files.h"
#include "tetris/game.h"
#include "tetris/rules/rules.h"
#include "ui/dialog_view.h"

static const struct game *const games[] = {&mines_game, &tetris_game};
static const char *const ways_in[] = {"m", "m End", "?", "F5", "F5 Shift-Tab Enter End", "p"};
static const char *const openers[] = {"m", "F10", "Alt-g"};

/* A game whose clock runs: Space makes the first move of either. */
static struct rig *open_running(int index)
{
    const struct game *game = games[index % CASE_COUNT(games)];
    struct rig *rig =
        rig_open(game, game == &mines_game ? "--seed 1 --level expert" : "--seed 1", NULL);
    rig_keys(rig, "Space");
    ck_assert(session_is_live(rig->session));
    return rig;
}

static int action_for(const struct rig *rig, uint32_t code)
{
    return keymap_lookup(&rig->config.keymap, (struct key){code, 0});
}

START_TEST(the_game_menu_pauses_until_it_closes)
{
    struct rig *rig = open_running(_i);
    rig_keys(rig, openers[_i / CASE_COUNT(games)]);
    assert_shows(rig, "Hall of fame");
    assert_shows(rig, "Paused");
    rig_wait(rig, 5000);
    ck_assert_int_eq(rig->wake_ups, 0);
    rig_keys(rig, "Esc");
    assert_lacks(rig, "Hall of fame");
    rig_wait(rig, 100);
    ck_assert_int_eq(seat_summary(rig->seat).time, 100);
    rig_close(rig);
}
END_TEST

START_TEST(a_pause_that_was_asked_for_outlasts_a_dialog)
{
    struct rig *rig = open_running(_i);
    rig_keys(rig, "p ? Esc");
    assert_shows(rig, "Resume");
    rig_keys(rig, "Enter");
    ck_assert(session_is_live(rig->session));
    rig_keys(rig, "p");
    rig_click_text(rig, "New game");
    ck_assert_int_eq(seat_summary(rig->seat).phase, PHASE_READY);
    assert_lacks(rig, "Paused");
    rig_close(rig);
}
END_TEST

START_TEST(arrows_walk_the_menus)
{
    struct rig *rig = open_running(_i);
    rig_keys(rig, "m Left");
    assert_shows(rig, "About");
    rig_keys(rig, "Up Enter");
    assert_shows(rig, VERSION);
    const bool installed =
        file_exists(MANDIR "/man6/cmines.6") || file_exists(MANDIR "/man6/cmines.6.gz");
    ck_assert_int_eq(rig->canvas.link != NULL, installed);
    rig_keys(rig, "Enter Alt-g End Enter");
    ck_assert(rig->app.quitting);
    rig_close(rig);
}
END_TEST

START_TEST(colour_switches_the_background_and_shows_its_mark)
{
    struct rig *rig = open_running(_i);
    const struct theme *theme = config_theme(&rig->config, "classic");
    ck_assert_uint_eq(canvas_cell(&rig->canvas, 0, 10)->style.paper,
                      theme->colours[ROLE_BACKGROUND]);
    rig_click_text(rig, "Game");
    rig_click_text(rig, "Colour");
    ck_assert_uint_eq(canvas_cell(&rig->canvas, 0, 10)->style.paper, theme->colours[ROLE_TINTED]);
    rig_keys(rig, "m");
    assert_shows(rig, "✓ Colour");
    rig_close(rig);
}
END_TEST

START_TEST(a_click_beside_a_menu_closes_it_and_is_not_played)
{
    struct rig *rig = open_running(_i);
    const size_t moves = rig->seat->log.count;
    rig_click_text(rig, "Game");
    rig_click(rig, BUTTON_LEFT, (struct point){60, 15});
    assert_lacks(rig, "Hall of fame");
    ck_assert_uint_eq(log_without_notes(&rig->seat->log, rig->seat->log.count), moves);
    rig_close(rig);
}
END_TEST

START_TEST(the_current_level_carries_the_mark)
{
    struct rig *rig = rig_open(&mines_game, "", NULL);
    rig_keys(rig, "m");
    assert_shows(rig, "• Beginner");
    rig_click_text(rig, "Expert");
    assert_counts(rig, "099");
    rig_keys(rig, "m");
    assert_shows(rig, "• Expert");
    rig_close(rig);
}
END_TEST

START_TEST(every_screen_survives_every_size)
{
    static const int sides[] = {1, 14, 24, 31, 40, 90};
    struct rig *rig = open_running(_i);
    rig_keys(rig, ways_in[_i / CASE_COUNT(games)]);
    const int depth = rig->session->screens.count;
    for (int width = 0; width < CASE_COUNT(sides); width++) {
        for (int height = 0; height < CASE_COUNT(sides); height++) {
            rig_resize(rig, sides[width], sides[height]);
            rig_keys(rig, "Down PageDown Up");
        }
    }
    rig_resize(rig, 80, 24);
    ck_assert_int_eq(rig->session->screens.count, depth);
    assert_shows(rig, "┌");
    assert_shows(rig, "┘");
    rig_close(rig);
}
END_TEST

START_TEST(help_scrolls_to_the_config_items)
{
    struct rig *rig = open_running(_i);
    rig_keys(rig, "F1 Right Right");
    assert_shows(rig, "▼");
    assert_lacks(rig, "--print-config");
    rig_keys(rig, "End");
    assert_shows(rig, "--print-config");
    rig_keys(rig, "q");
    ck_assert(rig->app.quitting);
    rig_close(rig);
}
END_TEST

START_TEST(an_option_takes_effect_at_once)
{
    struct rig *rig = open_running(_i);
    rig_keys(rig, "F5");
    rig_click_text(rig, "Connection");
    rig_click_text(rig, "ASCII characters only");
    assert_lacks(rig, "┌");
    rig_keys(rig, "Space");
    assert_shows(rig, "┌");
    rig_close(rig);
}
END_TEST

START_TEST(the_key_editor_rebinds_and_asks_about_a_clash)
{
    struct rig *rig = open_running(_i);
    rig_keys(rig, "Alt-o Enter ] ] Enter ;");
    ck_assert_int_eq(action_for(rig, ';'), ACTION_GAME);
    ck_assert_int_eq(action_for(rig, CODE_LEFT), NO_ACTION);

    rig_keys(rig, "Enter q");
    assert_shows(rig, "q is already the key for \"Exit\"");
    rig_click_text(rig, "[ No ]");
    ck_assert_int_eq(action_for(rig, 'q'), ACTION_QUIT);
    rig_click_text(rig, "Add key");
    rig_keys(rig, "q Enter");
    ck_assert_int_eq(action_for(rig, 'q'), ACTION_GAME);
    ck_assert_int_eq(action_for(rig, ';'), ACTION_GAME);
    ck_assert(!rig->app.quitting);

    rig_click_text(rig, "Defaults");
    rig_keys(rig, "Enter");
    ck_assert_int_eq(action_for(rig, 'q'), ACTION_GAME);
    rig_click_text(rig, "Defaults");
    rig_click_text(rig, "[ Yes ]");
    ck_assert_int_eq(action_for(rig, 'q'), ACTION_QUIT);
    rig_close(rig);
}
END_TEST

static const struct {
    const struct game *game;
    const char *arguments;
    const char *keys;
} fullest[] = {
    {&mines_game, "", "Space"},
    {&tetris_game, "", ""},
    {&tetris_game, "--mode classic --seed 1", "Enter"}, /* until it is lost */
    {&tetris_game, "--mode practice", "Enter Space u"},
    {&tetris_game, "--fumen v115@vhFSSJ0nBNpBmrBPjBTqB", ""},
};

START_TEST(the_menus_have_thirty_entries_at_most)
{
    struct rig *rig = rig_open(fullest[_i].game, fullest[_i].arguments, NULL);
    struct menu menu = {0};
    int entries = 0;
    rig_keys(rig, fullest[_i].keys);
    while (_i == 2 && seat_play(rig->seat, TETRIS_HARD_DROP, 0, 0)) {
    }
    for (const struct menu_title *title = fullest[_i].game->menus->titles; title->label != NULL;
         title++) {
        menus_fill(rig->session, rig->app.front, title->entries, &menu);
        for (size_t i = 0; i < menu.count; i++) {
            entries += menu.items[i].kind != ENTRY_DIVIDER;
        }
    }
    ck_assert_int_le(entries, 30);
    menu_free(&menu);
    rig_close(rig);
}
END_TEST

static void assert_fits(const struct rig *rig, const struct dialog *dialog)
{
    const struct dialog_layout layout = dialog_lay_out(dialog, session_area(rig->session));
    ck_assert_int_eq(layout.window.height, dialog->body.height);
    for (int i = 0; i < dialog->field_count; i++) {
        ck_assert_int_eq(layout.rows[i].height, 1);
    }
}

START_TEST(each_setting_has_one_home_and_no_page_of_options_scrolls)
{
    const struct game *game = _i % 2 == 0 ? &mines_game : &tetris_game;
    struct rig *rig = rig_open(game, "", _i < 2 ? NULL : "language = \"zh\";");
    struct menu menu = {0};
    int homes[SCHEMA_LIMIT] = {[SETTING_NAME] = 1}; /* it is asked for where it is needed */
    menus_fill(rig->session, rig->app.front, game->menus->titles[0].entries, &menu);
    for (size_t i = 0; i < menu.count; i++) {
        homes[menu.items[i].kind == ENTRY_TOGGLE ? menu.items[i].id : SCHEMA_LIMIT - 1]++;
    }
    menu_free(&menu);
    rig_keys(rig, "F5");
    for (const struct screen_tab *tab = game->menus->option_tabs; tab->label != NULL; tab++) {
        const struct dialog *dialog = &screens_top(&rig->session->screens)->dialog;
        const bool is_keys = strcmp(tab->label, "Keys") == 0;
        for (int i = 0; !is_keys && i < dialog->field_count; i++) {
            ck_assert_ptr_nonnull(dialog->fields[i].help);
            homes[dialog->fields[i].id]++;
        }
        rig_keys(rig, is_keys ? "Up" : "");
        for (size_t group = 0; group < (is_keys ? dialog->fields[0].option_count : 1); group++) {
            assert_fits(rig, dialog);
            rig_keys(rig, is_keys ? "Right" : "");
        }
        rig_keys(rig, "]");
    }
    for (int setting = 0; setting < spec_setting_count(game->spec); setting++) {
        const struct parameter *parameter = spec_setting(game->spec, setting);
        ck_assert_msg(homes[setting] == (parameter->label != NULL), "%s has %d homes",
                      parameter->key, homes[setting]);
    }
    rig_close(rig);
}
END_TEST

START_TEST(the_records_are_pages_of_one_dialog)
{
    struct rig *rig = open_running(_i);
    rig_keys(rig, "F4");
    assert_lacks(rig, "▼");
    rig_click_text(rig, "History");
    assert_shows(rig, "in play");
    assert_lacks(rig, "▼");
    rig_keys(rig, "[");
    assert_shows(rig, "[Statistics]");
    rig_keys(rig, "Up Left");
    assert_shows(rig, "[Hall of fame]");
    ck_assert_int_eq(rig->session->screens.count, 1);
    rig_close(rig);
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
    tcase_add_loop_test(tests, the_menus_have_thirty_entries_at_most, 0, CASE_COUNT(fullest));
    tcase_add_loop_test(tests, each_setting_has_one_home_and_no_page_of_options_scrolls, 0, 4);
    tcase_add_loop_test(tests, the_records_are_pages_of_one_dialog, 0, 2);
    return suite_of("menus", tests);
}
