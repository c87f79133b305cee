/* The SRS+ setting reaches a game through its header, and never changes one that has started. */
#include "app/settings.h"
#include "support/stage.h"
#include "support/suite.h"
#include "tetris/game.h"
#include "tetris/vocabulary.h"

static const char *logged_rotation(const struct stage *stage)
{
    return header_get(&stage->app.match.seat.log.header, "rotation");
}

static void set_srs_plus(struct stage *stage, bool wanted)
{
    settings_set_number(&stage->app, TETRIS_SETTING_SRS_PLUS, wanted);
    app_settle(&stage->app);
}

START_TEST(it_applies_until_a_game_starts)
{
    struct stage *stage = stage_open(&tetris_game, "--mode marathon", NULL);
    ck_assert_str_eq(logged_rotation(stage), "srs");
    set_srs_plus(stage, true);
    stage_keys(stage, "Enter");
    set_srs_plus(stage, false);
    ck_assert_str_eq(logged_rotation(stage), "srs_plus");
    app_restart(&stage->app);
    ck_assert_str_eq(logged_rotation(stage), "srs");
    stage_close(stage);
}
END_TEST

START_TEST(it_leaves_classic_alone)
{
    struct stage *stage = stage_open(&tetris_game, "", "srs_plus = true;");
    ck_assert_str_eq(logged_rotation(stage), "classic");
    stage_close(stage);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("setting");
    tcase_add_test(tests, it_applies_until_a_game_starts);
    tcase_add_test(tests, it_leaves_classic_alone);
    return suite_of("SRS+", tests);
}
