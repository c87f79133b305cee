/* Both games in Chinese at 80x24, and changing the language while they run. */
#include "base/language.h"
#include "mines/game.h"
#include "support/stage.h"
#include "support/suite.h"
#include "tetris/game.h"

#define IN_CHINESE "language = \"zh\";"

static const struct {
    const struct game *game;
    const char *title;
} games[] = {{&mines_game, "扫雷"}, {&tetris_game, "俄罗斯方块"}};

static uint32_t code_at(const struct stage *stage, int x, int y)
{
    const struct size size = stage->canvas.size;
    return x < size.width && y < size.height ? canvas_cell(&stage->canvas, x, y)->code : 0;
}

static bool is_side(uint32_t code)
{
    return code == L'│' || code == L'├' || code == L'┤' || code == L'▲' || code == L'▼';
}

/* Whether both sides run straight down from the top left corner at x, y to their corners. */
static bool frame_is_whole(const struct stage *stage, int x, int y)
{
    int right = x;
    while (code_at(stage, right, y) != L'┐' && right < stage->canvas.size.width) {
        right++;
    }
    do {
        y++;
    } while (is_side(code_at(stage, x, y)) && is_side(code_at(stage, right, y)));
    return code_at(stage, x, y) == L'└' && code_at(stage, right, y) == L'┘';
}

static void assert_frames_are_whole(struct stage *stage)
{
    int frames = 0;
    for (int y = 0; y < stage->canvas.size.height; y++) {
        for (int x = 0; x < stage->canvas.size.width; x++) {
            if (code_at(stage, x, y) == L'┌') {
                ck_assert_msg(frame_is_whole(stage, x, y), "%.3500s", stage_screen(stage));
                frames++;
            }
        }
    }
    ck_assert_int_gt(frames, 0);
}

/* The menu or dialog on top has a straight frame, and shows each of its labels in full. */
static void assert_tidy(struct stage *stage)
{
    assert_frames_are_whole(stage);
    const struct screen *top = screens_top(&stage->app.screens);
    const struct menu *menu = top != NULL ? &top->menu : &stage->app.pause_menu;
    for (size_t i = 0; i < menu->count; i++) {
        assert_shows(stage, menu->items[i].label);
    }
    if (top == NULL) {
        return;
    }
    assert_shows(stage, top->dialog.title);
    for (int i = 0; i < top->dialog.field_count; i++) {
        assert_shows(stage, _(top->dialog.fields[i].parameter.label));
    }
    for (int i = 0; i < top->dialog.button_count; i++) {
        assert_shows(stage, _(top->dialog.buttons[i].label));
    }
}

START_TEST(every_menu_is_tidy)
{
    struct stage *stage = stage_open(games[_i].game, "", IN_CHINESE);
    assert_shows(stage, games[_i].title);
    assert_shows(stage, "游戏(G)");
    assert_shows(stage, "帮助(H)");
    stage_keys(stage, "F10");
    for (const struct menu_title *menu = games[_i].game->menus; menu->label != NULL; menu++) {
        assert_tidy(stage);
        stage_keys(stage, "Right");
    }
    stage_close(stage);
}
END_TEST

START_TEST(every_dialog_is_tidy)
{
    const struct vocabulary *vocabulary = games[_i].game->vocabulary;
    int opened = 0;
    for (int action = 0; action < vocabulary_action_count(vocabulary); action++) {
        struct stage *stage = stage_open(games[_i].game, "", IN_CHINESE);
        if (vocabulary_action(vocabulary, action)->opens_dialog) {
            app_act(&stage->app, action, STROKE_PRESS);
            stage_wait(stage, 0);
        }
        if (screens_top(&stage->app.screens) != NULL) {
            assert_tidy(stage);
            opened++;
        }
        stage_close(stage);
    }
    ck_assert_int_gt(opened, 0);
}
END_TEST

START_TEST(the_levels_have_their_familiar_names)
{
    struct stage *stage = stage_open(&mines_game, "", IN_CHINESE);
    stage_click_text(stage, "游戏");
    assert_shows(stage, "开局");
    assert_shows(stage, "中级");
    stage_click_text(stage, "高级");
    assert_shows(stage, "扫雷 · 高级");
    stage_close(stage);
}
END_TEST

START_TEST(the_menu_switches_a_paused_game_at_once)
{
    struct stage *stage = stage_open(games[_i].game, "--seed 1", NULL);
    stage_keys(stage, "Space p Alt-o");
    stage_click_text(stage, "中文");
    assert_shows(stage, "已暂停");
    assert_shows(stage, "使用说明");
    assert_tidy(stage);
    stage_keys(stage, "Alt-o");
    stage_click_text(stage, "English");
    assert_shows(stage, "Resume");
    assert_lacks(stage, games[_i].title);
    stage_close(stage);
}
END_TEST

START_TEST(the_options_dialog_switches_itself)
{
    struct stage *stage = stage_open(games[_i].game, "", "language = \"en\";");
    stage_keys(stage, "Alt-o Enter");
    stage_click_text(stage, "English");
    assert_shows(stage, "语言");
    assert_shows(stage, "关闭");
    assert_shows(stage, "经典");
    assert_lacks(stage, "Theme");
    assert_tidy(stage);
    stage_close(stage);
}
END_TEST

START_TEST(a_display_without_utf8_stays_english_and_says_why)
{
    struct stage *stage = stage_open(&mines_game, "", NULL);
    struct display display = stage->app.display;
    display.ascii = true;
    stage_display(stage, display);
    stage_keys(stage, "Alt-o");
    stage_click_text(stage, "Chinese");
    assert_shows(stage, "Minesweeper");
    assert_shows(stage, "Chinese needs a UTF-8 locale");
    stage_close(stage);
}
END_TEST

START_TEST(quotation_marks_survive_ascii_drawing)
{
    struct stage *stage = stage_open(&mines_game, "", IN_CHINESE " ascii = true;");
    stage_keys(stage, "F1");
    assert_shows(stage, "\"求解\"菜单");
    stage_close(stage);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("language");
    tcase_add_loop_test(tests, every_menu_is_tidy, 0, CASE_COUNT(games));
    tcase_add_loop_test(tests, every_dialog_is_tidy, 0, CASE_COUNT(games));
    tcase_add_test(tests, the_levels_have_their_familiar_names);
    tcase_add_loop_test(tests, the_menu_switches_a_paused_game_at_once, 0, CASE_COUNT(games));
    tcase_add_loop_test(tests, the_options_dialog_switches_itself, 0, CASE_COUNT(games));
    tcase_add_test(tests, a_display_without_utf8_stays_english_and_says_why);
    tcase_add_test(tests, quotation_marks_survive_ascii_drawing);
    return suite_of("language", tests);
}
