/* Both games in Chinese at 80x24, and changing the language while they run. */
#include "base/language.h"
#include "mines/game.h"
#include "screens/menu_bar.h"
#include "support/rig.h"
#include "support/suite.h"
#include "tetris/game.h"

#define IN_CHINESE "language = \"zh\";"

static const struct {
    const struct game *game;
    const char *title;
} games[] = {{&mines_game, "扫雷"}, {&tetris_game, "俄罗斯方块"}};

static uint32_t code_at(const struct rig *rig, int x, int y)
{
    const struct size size = rig->canvas.size;
    return x < size.width && y < size.height ? canvas_cell(&rig->canvas, x, y)->code : 0;
}

static bool is_side(uint32_t code)
{
    return code == L'│' || code == L'├' || code == L'┤' || code == L'▲' || code == L'▼';
}

/* Whether both sides run straight down from the top left corner at x, y to their corners. */
static bool frame_is_whole(const struct rig *rig, int x, int y)
{
    int right = x;
    while (code_at(rig, right, y) != L'┐' && right < rig->canvas.size.width) {
        right++;
    }
    do {
        y++;
    } while (is_side(code_at(rig, x, y)) && is_side(code_at(rig, right, y)));
    return code_at(rig, x, y) == L'└' && code_at(rig, right, y) == L'┘';
}

static void assert_frames_are_whole(struct rig *rig)
{
    int frames = 0;
    for (int y = 0; y < rig->canvas.size.height; y++) {
        for (int x = 0; x < rig->canvas.size.width; x++) {
            if (code_at(rig, x, y) == L'┌') {
                ck_assert_msg(frame_is_whole(rig, x, y), "%.3500s", rig_screen(rig));
                frames++;
            }
        }
    }
    ck_assert_int_gt(frames, 0);
}

/* The menu or dialog on top has a straight frame, and shows each of its labels in full. */
static void assert_tidy(struct rig *rig)
{
    assert_frames_are_whole(rig);
    const struct screen *top = screens_top(&rig->session->screens);
    const struct menu_bar *bar = top != NULL && top->type->is_menu ? top->state : NULL;
    const struct menu *menu = bar != NULL ? &bar->menu : &rig->app.pause_menu;
    for (size_t i = 0; (top == NULL || bar != NULL) && i < menu->count; i++) {
        assert_shows(rig, menu->items[i].label);
    }
    if (top == NULL) {
        return;
    }
    assert_shows(rig, top->dialog.title);
    for (int i = 0; i < top->dialog.field_count; i++) {
        assert_shows(rig, _(top->dialog.fields[i].parameter.label));
    }
    for (int i = 0; i < top->dialog.button_count; i++) {
        assert_shows(rig, _(top->dialog.buttons[i].label));
    }
}

START_TEST(every_menu_is_tidy)
{
    struct rig *rig = rig_open(games[_i].game, "", IN_CHINESE);
    assert_shows(rig, games[_i].title);
    assert_shows(rig, "游戏(G)");
    assert_shows(rig, "帮助(H)");
    rig_keys(rig, "F10");
    for (const struct menu_title *menu = games[_i].game->menus->titles; menu->label != NULL;
         menu++) {
        assert_tidy(rig);
        rig_keys(rig, "Right");
    }
    rig_close(rig);
}
END_TEST

START_TEST(every_dialog_is_tidy)
{
    const struct spec *spec = games[_i].game->spec;
    int opened = 0;
    for (int action = 0; action < spec_action_count(spec); action++) {
        struct rig *rig = rig_open(games[_i].game, "", IN_CHINESE);
        if (spec_action(spec, action)->opens_dialog) {
            rig_act(rig, action);
            rig_wait(rig, 0);
        }
        if (screens_top(&rig->session->screens) != NULL) {
            assert_tidy(rig);
            opened++;
        }
        rig_close(rig);
    }
    ck_assert_int_gt(opened, 0);
}
END_TEST

START_TEST(the_levels_have_their_familiar_names)
{
    struct rig *rig = rig_open(&mines_game, "", IN_CHINESE);
    rig_click_text(rig, "游戏");
    assert_shows(rig, "开局");
    assert_shows(rig, "中级");
    rig_click_text(rig, "高级");
    assert_shows(rig, "扫雷 · 高级");
    rig_close(rig);
}
END_TEST

START_TEST(the_option_switches_a_paused_game_at_once)
{
    struct rig *rig = rig_open(games[_i].game, "--seed 1", NULL);
    rig_keys(rig, "Space p F5 ] Down Left Escape");
    assert_shows(rig, "已暂停");
    assert_shows(rig, "使用说明");
    assert_tidy(rig);
    rig_keys(rig, "F5 ] Down Left Escape");
    assert_shows(rig, "Resume");
    assert_lacks(rig, games[_i].title);
    rig_close(rig);
}
END_TEST

START_TEST(the_options_dialog_switches_itself)
{
    struct rig *rig = rig_open(games[_i].game, "", "language = \"en\";");
    rig_keys(rig, "Alt-o Enter ]");
    rig_click_text(rig, "English");
    assert_shows(rig, "语言");
    assert_shows(rig, "关闭");
    assert_shows(rig, "经典");
    assert_lacks(rig, "Theme");
    assert_tidy(rig);
    rig_close(rig);
}
END_TEST

START_TEST(a_display_without_utf8_stays_english_and_says_why)
{
    struct rig *rig = rig_open(&mines_game, "", NULL);
    struct display display = rig->session->display;
    display.ascii = true;
    rig_display(rig, display);
    rig_keys(rig, "F5 ] Down Left");
    assert_shows(rig, "Chinese needs a UTF-8 locale");
    rig_keys(rig, "Escape");
    assert_shows(rig, "q quit");
    rig_close(rig);
}
END_TEST

START_TEST(quotation_marks_survive_ascii_drawing)
{
    struct rig *rig = rig_open(&mines_game, "", IN_CHINESE " ascii = true;");
    rig_resize(rig, 80, 70);
    rig_keys(rig, "F1 Left");
    assert_shows(rig, "\"求解\"菜单");
    rig_close(rig);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("language");
    tcase_add_loop_test(tests, every_menu_is_tidy, 0, CASE_COUNT(games));
    tcase_add_loop_test(tests, every_dialog_is_tidy, 0, CASE_COUNT(games));
    tcase_add_test(tests, the_levels_have_their_familiar_names);
    tcase_add_loop_test(tests, the_option_switches_a_paused_game_at_once, 0, CASE_COUNT(games));
    tcase_add_loop_test(tests, the_options_dialog_switches_itself, 0, CASE_COUNT(games));
    tcase_add_test(tests, a_display_without_utf8_stays_english_and_says_why);
    tcase_add_test(tests, quotation_marks_survive_ascii_drawing);
    return suite_of("language", tests);
}
