/* Which language the real programs speak, and what reaches the terminal. */
#include <string.h>

#include "base/utf8.h"
#include "support/pty.h"
#include "support/suite.h"

#define CHINESE "LANG=zh_CN.UTF-8"
#define OPEN_LOOK_PAGE "\033o\r]"

static const struct {
    const char *environment[3];
    const char *flag;
    const char *title;
    bool ascii;
} choices[] = {
    {{CHINESE}, .title = "扫雷"},
    {{CHINESE, "LC_MESSAGES=en_US.UTF-8"}, .title = "Minesweeper"},
    {{"LC_MESSAGES=zh_CN.UTF-8", "LC_ALL="}, .title = "扫雷"},
    {{"LC_MESSAGES=zh_CN.UTF-8", "LC_ALL=C.UTF-8"}, .title = "Minesweeper"},
    {{"LANGUAGE=fr::zh_CN:en", "LC_ALL=en_US.UTF-8"}, .title = "扫雷"},
    {{CHINESE, "LANGUAGE=en:zh"}, .title = "Minesweeper"},
    {{CHINESE, "LANGUAGE=fr"}, .title = "扫雷"},
    {{CHINESE, "TERM=vt100"}, .title = "扫雷"},
    {{CHINESE, "TERM=linux"}, .title = "Minesweeper"},
    {{"LANG=zh_CN.GBK"}, .title = "Minesweeper", .ascii = true},
    {{"LANG=zh_CN.GBK"}, "--lang=zh", "locale, not \"zh_CN.GBK\"", .ascii = true},
    {{"LANG=C", "LANGUAGE=zh"}, .title = "Minesweeper", .ascii = true},
    {{"LANG=C"}, "--config=zh.cfg", "Minesweeper", .ascii = true},
    {{"LANGUAGE=en"}, "--config=zh.cfg", .title = "扫雷"},
    {{CHINESE}, "--lang=en", .title = "Minesweeper"},
    {{"LC_ALL=C"}, "--lang=zh", .title = "扫雷"},
    {{"TERM=linux"}, "--lang=zh", .title = "扫雷"},
};

START_TEST(the_language_is_chosen_in_order)
{
    struct scratch_path home = scratch_create();
    scratch_write(&home, "zh.cfg", "language = \"zh\";\n");
    struct pty *pty = pty_start(&(struct pty_options){.words = WORDS(CMINES, choices[_i].flag),
                                                      .environment = choices[_i].environment,
                                                      .home = &home});
    pty_wait_text(pty, choices[_i].title);
    pty_type(pty, OPEN_LOOK_PAGE);
    pty_wait_text(pty, "1 2 3 4");
    for (size_t i = 0; choices[_i].ascii && i < pty_output_length(pty); i++) {
        ck_assert_uint_lt((unsigned char)pty_output(pty)[i], ASCII_LIMIT);
    }
    pty_close(pty);
    scratch_remove(&home);
}
END_TEST

static const struct {
    const char *words[6];
    int status;
    const char *text;
} commands[] = {
    {{CMINES, "--help", "--lang", "zh"}, 0, "用法：cmines"},
    {{CTETRIS, "--lang=ZH", "-h"}, 0, "俄罗斯方块"},
    {{"env", CHINESE, "TERM=linux", CMINES, "--help"}, 0, "用法：cmines"},
    {{"env", CHINESE, CMINES, "--help", "--lang=en"}, 0, "Usage: cmines"},
    {{CMINES, "--bogus", "--lang", "zh"}, 2, "未知选项 --bogus"},
    {{CMINES, "--lang=zh", "stray", "--seed"}, 2, "--seed 需要一个值"},
    {{CMINES, "--size", "big", "--lang", "zh"}, 2, "不是形如"},
    {{CMINES, "--seed", "--lang=zh"}, 2, "whole number"},
    {{CTETRIS, "--lang", "zh"}, 1, "不是终端"},
    {{CMINES, "--lang", "fr"}, 2, "use one of en, zh"},
};

START_TEST(help_and_errors_follow_the_flag_wherever_it_stands)
{
    struct command_result result = command_run(commands[_i].words, NULL);
    const char *printed = result.status == 0 ? result.output : result.errors;
    ck_assert_int_eq(result.status, commands[_i].status);
    ck_assert_msg(strstr(printed, commands[_i].text) != NULL, "printed: %s", printed);
    command_free(&result);
}
END_TEST

/* Steps a field of that page on to its next choice. */
static void step_option(struct pty *pty, const char *choice)
{
    pty_type(pty, OPEN_LOOK_PAGE);
    pty_click(pty, PTY_LEFT, pty_wait_text(pty, choice));
}

START_TEST(the_menu_overrides_the_flag_and_renames_the_window)
{
    struct pty *pty = pty_start(&(struct pty_options){.words = WORDS(CTETRIS, "--lang", "zh")});
    pty_wait_text(pty, "俄罗斯方块");
    ck_assert_str_eq(pty_modes(pty)->title, "俄罗斯方块");
    step_option(pty, "中文");
    pty_wait_text(pty, "Tetris");
    ck_assert_str_eq(pty_modes(pty)->title, "Tetris");
    pty_quit(pty);
}
END_TEST

START_TEST(the_flag_is_not_remembered_with_other_changes)
{
    struct scratch_path home = scratch_create();
    struct pty *pty =
        pty_start(&(struct pty_options){.words = WORDS(CMINES, "--lang", "zh"), .home = &home});
    step_option(pty, "经典");
    pty_quit(pty);
    pty = pty_start(&(struct pty_options){.words = WORDS(CMINES), .home = &home});
    pty_wait_text(pty, "Minesweeper");
    pty_quit(pty);
    scratch_remove(&home);
}
END_TEST

/* The terminal counts columns for itself, so this catches a width on which we disagree with it. */
START_TEST(a_frame_round_wide_characters_is_straight)
{
    struct pty *pty =
        pty_start(&(struct pty_options){.words = WORDS(CMINES), .environment = WORDS(CHINESE)});
    pty_type(pty, "?");
    pty_wait_text(pty, "翻开所有");
    const struct spot top = pty_wait_text(pty, "┐");
    struct spot side = {top.column, top.row + 1};
    while (emulator_cell(pty_screen(pty), side).character == L'│' ||
           emulator_cell(pty_screen(pty), side).character == L'▼') {
        side.row++;
    }
    pty_assert(pty, emulator_cell(pty_screen(pty), side).character == L'┘', "a straight side");
    pty_close(pty);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("language");
    tcase_add_loop_test(tests, the_language_is_chosen_in_order, 0, CASE_COUNT(choices));
    tcase_add_loop_test(tests, help_and_errors_follow_the_flag_wherever_it_stands, 0,
                        CASE_COUNT(commands));
    tcase_add_test(tests, the_menu_overrides_the_flag_and_renames_the_window);
    tcase_add_test(tests, the_flag_is_not_remembered_with_other_changes);
    tcase_add_test(tests, a_frame_round_wide_characters_is_straight);
    return suite_of("language", tests);
}
