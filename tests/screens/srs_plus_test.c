/* The SRS+ setting reaches a game through its header, and never changes one that has started. */
#include "session/settings.h"
#include "support/rig.h"
#include "support/suite.h"
#include "tetris/game.h"
#include "tetris/spec.h"

static const char *logged_rotation(const struct rig *rig)
{
    return header_get(&rig->seat->log.header, "rotation");
}

static void set_srs_plus(struct rig *rig, bool wanted)
{
    settings_set_number(rig->session, TETRIS_SETTING_SRS_PLUS, wanted);
    rig_settle(rig);
}

START_TEST(it_applies_until_a_game_starts)
{
    struct rig *rig = rig_open(&tetris_game, "--mode marathon", NULL);
    ck_assert_str_eq(logged_rotation(rig), "srs");
    set_srs_plus(rig, true);
    rig_keys(rig, "Enter");
    set_srs_plus(rig, false);
    ck_assert_str_eq(logged_rotation(rig), "srs_plus");
    rig_act(rig, ACTION_NEW);
    ck_assert_str_eq(logged_rotation(rig), "srs");
    rig_close(rig);
}
END_TEST

START_TEST(it_leaves_classic_alone)
{
    struct rig *rig = rig_open(&tetris_game, "", "srs_plus = true;");
    ck_assert_str_eq(logged_rotation(rig), "classic");
    rig_close(rig);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("setting");
    tcase_add_test(tests, it_applies_until_a_game_starts);
    tcase_add_test(tests, it_leaves_classic_alone);
    return suite_of("SRS+", tests);
}
