/* Keys from other layouts and input methods, on a terminal that sends only the characters. */
#include "mines/game.h"
#include "support/rig.h"
#include "support/suite.h"
#include "tetris/game.h"

#define NOTICE "Latin layout"

START_TEST(a_letter_acts_as_the_key_in_its_place)
{
    static const char *const pause_keys[] = {"з", "З", "ｐ"};
    struct rig *rig = rig_open(&tetris_game, "--mode marathon --seed 1", NULL);
    rig_send(rig, "\u3000");
    rig_send(rig, pause_keys[_i]);
    assert_shows(rig, "Paused");
    assert_lacks(rig, NOTICE);
    rig_close(rig);
}
END_TEST

START_TEST(a_binding_to_the_letter_itself_wins)
{
    struct rig *rig = rig_open(&mines_game, "", "keys = { options = [\"й\"]; };");
    rig_send(rig, "й");
    ck_assert(!rig->app.quitting);
    assert_shows(rig, "First click");
    rig_close(rig);
}
END_TEST

START_TEST(a_text_field_gets_the_characters_themselves)
{
    struct rig *rig = rig_open(&mines_game, "", NULL);
    rig_act(rig, ACTION_MUSIC_START);
    rig_send(rig, "йцｑ。雷α");
    assert_shows(rig, "йцｑ。雷α");
    assert_lacks(rig, NOTICE);
    rig_close(rig);
}
END_TEST

START_TEST(another_script_gets_a_notice)
{
    static const char *const letters[] = {"α", "ש", "你好", "ㅂ"};
    struct rig *rig = rig_open(&mines_game, "", NULL);
    rig_send(rig, letters[_i]);
    assert_shows(rig, NOTICE);
    rig_send(rig, "é");
    assert_lacks(rig, NOTICE);
    rig_close(rig);
}
END_TEST

START_TEST(letters_of_doubtful_width_are_not_drawn_where_they_would_be_wide)
{
    struct rig *rig = rig_open(&mines_game, "", NULL);
    struct display display = rig->session->display;
    display.wide_ambiguous = true;
    rig_display(rig, display);
    rig_act(rig, ACTION_MUSIC_START);
    rig_send(rig, "aéя雷");
    assert_shows(rig, "a??雷");
    rig_close(rig);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("key place");
    tcase_add_loop_test(tests, a_letter_acts_as_the_key_in_its_place, 0, 3);
    tcase_add_test(tests, a_binding_to_the_letter_itself_wins);
    tcase_add_test(tests, a_text_field_gets_the_characters_themselves);
    tcase_add_loop_test(tests, another_script_gets_a_notice, 0, 4);
    tcase_add_test(tests, letters_of_doubtful_width_are_not_drawn_where_they_would_be_wide);
    return suite_of("key place", tests);
}
