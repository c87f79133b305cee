/* What the menus change is remembered, until a config file is edited. */
#include <string.h>

#include "mines/game.h"
#include "mines/learn/progress.h"
#include "mines/spec.h"
#include "session/settings.h"
#include "support/rig.h"
#include "support/suite.h"
#include "sys/files.h"
#include "tetris/game.h"
#include "tetris/versus/bot_record.h"

#define STATE ".local/state/cmines/remembered.cfg"

enum {
    READ_LIMIT = 4096
};

static void choose_theme(const char *config, const char *theme)
{
    struct rig *rig = rig_open(&mines_game, "", config);
    settings_set_text(rig->session, SETTING_THEME, theme);
    rig_close(rig);
}

static void expect_theme(const char *config, const char *theme)
{
    struct rig *rig = rig_open(&mines_game, "", config);
    ck_assert_str_eq(config_text(&rig->config, SETTING_THEME), theme);
    rig_close(rig);
}

static void expect_level(const char *arguments, const char *config, const char *level)
{
    struct rig *rig = rig_open(&mines_game, arguments, config);
    ck_assert(seat_plays_preset(rig->seat, level));
    rig_close(rig);
}

static int action_of(const struct rig *rig, char letter)
{
    return keymap_owner(&rig->config.keymap, (struct key){(uint32_t)letter, 0});
}

START_TEST(the_later_of_menu_and_file_wins)
{
    choose_theme(NULL, "dark");
    expect_theme("sound = true;", "dark");
    expect_theme("theme = \"classic\";", "classic");
    expect_theme(NULL, "classic");
    choose_theme("theme = \"contrast\";", "dark");
    expect_theme("theme = \"contrast\";", "dark");
    expect_theme("theme = \"monochrome\";", "monochrome");
    expect_theme("theme = \"contrast\";", "contrast");
}
END_TEST

START_TEST(the_last_level_is_remembered_while_it_exists)
{
    const char *config = "levels = ({ name = \"own\"; base = \"expert\"; });";
    expect_level("--level own", config, "own");
    expect_level("--size 11x12", config, "custom");
    expect_level("", config, "own");
    expect_level("", NULL, "beginner");
}
END_TEST

START_TEST(two_copies_keep_each_other_s_changes)
{
    struct rig *other = rig_open(&mines_game, "", NULL);
    choose_theme(NULL, "dark");
    keymap_bind(&other->config.keymap, ACTION_PAUSE, (struct key){'q', 0});
    settings_changed(other->session);
    rig_close(other);
    expect_theme(NULL, "dark");

    struct rig *rig = rig_open(&mines_game, "", NULL);
    ck_assert_int_eq(action_of(rig, 'q'), ACTION_PAUSE);
    rig_close(rig);
    rig = rig_open(&mines_game, "", "keys = { help = \"q\"; };");
    ck_assert_int_eq(action_of(rig, 'q'), ACTION_HELP);
    rig_close(rig);
}
END_TEST

START_TEST(format_1_still_reads)
{
    struct buffer text = {0};
    struct error error;
    ck_assert(file_read(FIXTURE_DIR "/cmines/remembered-1.cfg", READ_LIMIT, &text, &error));
    scratch_write(rig_home(), STATE, buffer_text(&text));
    struct rig *rig = rig_open(&mines_game, "", "theme = \"contrast\";");
    ck_assert_str_eq(header_get(&rig->session->setup, "mines"), "30");
    ck_assert_str_eq(config_text(&rig->config, SETTING_THEME), "dark");
    ck_assert_int_eq(config_number(&rig->config, SETTING_SOUND), 0);
    ck_assert_str_eq(spec_action(&mines_spec, action_of(rig, 'x'))->name, "flag");
    rig_close(rig);
    buffer_free(&text);
}
END_TEST

START_TEST(a_damaged_file_is_moved_aside)
{
    scratch_write(rig_home(), STATE, "version = 1; changes = (");
    struct rig *rig = rig_open(&mines_game, "", NULL);
    assert_shows(rig, "A damaged file was moved");
    ck_assert(file_exists(scratch_join(rig_home(), STATE ".damaged").text));
    rig_close(rig);
}
END_TEST

START_TEST(a_newer_file_is_left_alone_with_one_notice)
{
    const struct scratch_path path = scratch_write(rig_home(), STATE, "version = 99;");
    struct rig *rig = rig_open(&mines_game, "", NULL);
    settings_set_number(rig->session, SETTING_TINTED, 1);
    rig_wait(rig, 0);
    assert_shows(rig, "Settings are not saved");
    rig_keys(rig, "Left");
    settings_set_text(rig->session, SETTING_THEME, "dark");
    rig_wait(rig, 0);
    assert_lacks(rig, "Settings are not saved");
    struct buffer text = {0};
    struct error error;
    ck_assert(file_read(path.text, READ_LIMIT, &text, &error));
    ck_assert_str_eq(buffer_text(&text), "version = 99;");
    buffer_free(&text);
    rig_close(rig);
}
END_TEST

START_TEST(a_new_default_key_gives_way_to_one_that_the_player_chose)
{
    scratch_write(rig_home(), STATE,
                  "version = 1;\nchanges = ({ item = \"keys.flag\"; value = \"e\"; });\n");
    struct rig *rig = rig_open(&mines_game, "", NULL);
    ck_assert_int_eq(action_of(rig, 'e'), ACTION_FLAG);
    rig_close(rig);
    rig = rig_open(&mines_game, "", "keys = { hint = [\"e\"]; };");
    ck_assert_int_eq(action_of(rig, 'e'), ACTION_HINT);
    rig_close(rig);
}
END_TEST

START_TEST(two_copies_add_their_lessons_and_their_matches_together)
{
    const struct game *game = _i == 0 ? &mines_game : &tetris_game;
    struct rig *copies[] = {rig_open(game, "", NULL), rig_open(game, "", NULL)};
    static const char *const lessons[] = {"a", "b", "c", "d"};
    for (int i = 0; i < CASE_COUNT(lessons); i++) {
        struct rig *rig = copies[i % 2];
        if (_i == 0) {
            progress_note_finished(rig->session, lessons[i]);
        } else {
            bot_record_add(rig->session, 1, i > 0);
        }
        rig_settle(rig);
    }
    rig_close(copies[1]);
    rig_close(copies[0]);
    struct rig *rig = rig_open(game, "", NULL);
    for (int i = 0; _i == 0 && i < CASE_COUNT(lessons); i++) {
        ck_assert(progress_has_finished(&rig->config, lessons[i]));
    }
    ck_assert(_i == 0 ||
              strcmp(bot_record_write(bot_record_against(&rig->config, 1)).text, "3-1") == 0);
    rig_close(rig);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("remembered");
    tcase_add_test(tests, the_later_of_menu_and_file_wins);
    tcase_add_test(tests, the_last_level_is_remembered_while_it_exists);
    tcase_add_test(tests, two_copies_keep_each_other_s_changes);
    tcase_add_test(tests, format_1_still_reads);
    tcase_add_test(tests, a_damaged_file_is_moved_aside);
    tcase_add_test(tests, a_newer_file_is_left_alone_with_one_notice);
    tcase_add_test(tests, a_new_default_key_gives_way_to_one_that_the_player_chose);
    tcase_add_loop_test(tests, two_copies_add_their_lessons_and_their_matches_together, 0, 2);
    return suite_of("remembered", tests);
}
