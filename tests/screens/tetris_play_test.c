/* ctetris from keys and a fake clock: what each key does in each state, and when it wakes. */
#include "base/memory.h"
#include "support/rig.h"
#include "support/suite.h"
#include "tetris/game.h"
#include "tetris/rules/rules.h"

static struct rig *rig;

static void open_rig(void)
{
    rig = rig_open(&tetris_game, "--seed 5", NULL);
}

static void close_rig(void)
{
    rig_close(rig);
}

static void reopen_rig(const char *arguments, const char *config)
{
    rig_close(rig);
    rig = rig_open(&tetris_game, arguments, config);
}

static const struct tetris *game(void)
{
    return tetris_of(rig->seat);
}

static void lose(void)
{
    while (game()->phase != PHASE_LOST) {
        rig_keys(rig, "Space");
    }
}

static void assert_ignored(const char *keys)
{
    const uint32_t before = tetris_rules.digest(game());
    const bool paused = rig->session->clock.paused;
    rig_keys(rig, keys);
    ck_assert_uint_eq(tetris_rules.digest(game()), before);
    ck_assert(rig->session->clock.paused == paused);
}

static const char *const starters[] = {"Space", "Enter"};

START_TEST(a_ready_game_shows_the_keys_and_waits_for_space_or_enter)
{
    assert_shows(rig, "Space to start");
    assert_shows(rig, "z Rotate back");
    assert_ignored("z p");
    rig_keys(rig, starters[_i]);
    ck_assert_int_eq(game()->phase, PHASE_RUNNING);
    ck_assert_int_eq(game()->tally.score, 0);
    assert_lacks(rig, "to start");
}
END_TEST

START_TEST(a_click_starts_a_game_but_does_nothing_to_a_running_one)
{
    rig_click_text(rig, "Space to start");
    ck_assert_int_eq(game()->phase, PHASE_RUNNING);
    rig_click_text(rig, "NEXT");
    ck_assert_uint_eq(rig->seat->log.count, 1);
    lose();
    rig_click_text(rig, "Game over");
    ck_assert_int_eq(game()->phase, PHASE_RUNNING);
}
END_TEST

static const struct {
    const char *key;
    enum tetris_move move;
} steering[] = {
    {"Left", TETRIS_LEFT},       {"Right", TETRIS_RIGHT},        {"Up", TETRIS_CLOCKWISE},
    {"x", TETRIS_CLOCKWISE},     {"z", TETRIS_COUNTERCLOCKWISE}, {"Down", TETRIS_SOFT_DROP},
    {"Space", TETRIS_HARD_DROP},
};

START_TEST(each_key_of_a_running_game_logs_its_move)
{
    rig_keys(rig, "Enter");
    assert_ignored("Enter");
    rig_keys(rig, steering[_i].key);
    const struct log *log = &rig->seat->log;
    ck_assert_uint_eq(log->count, 2);
    ck_assert_int_eq(log->moves[1].kind, steering[_i].move);
}
END_TEST

static const char *const resumers[] = {"Space", "p"};

START_TEST(a_pause_stops_everything_until_space_or_p)
{
    rig_keys(rig, "Space");
    rig_wait(rig, 300);
    rig_keys(rig, "p");
    assert_shows(rig, "Paused");
    assert_ignored("Left Right Up Down z");
    rig_wait(rig, 60000);
    ck_assert_int_eq(rig->wake_ups, 0);

    rig_keys(rig, resumers[_i]);
    assert_lacks(rig, "Paused");
    ck_assert_int_eq(game()->tally.score, 0);
    ck_assert_int_eq(app_deadline(&rig->app), rig->session->now + 200);
}
END_TEST

START_TEST(space_is_ignored_for_half_a_second_after_the_end)
{
    lose();
    assert_shows(rig, "Game over");
    rig_wait(rig, 499);
    assert_ignored("Space Left Right Up Down p");
    rig_wait(rig, 1);
    rig_keys(rig, "Space");
    assert_lacks(rig, "Game over");
    ck_assert_int_eq(game()->phase, PHASE_RUNNING);
    ck_assert_int_eq(game()->tally.score, 0);
}
END_TEST

START_TEST(enter_plays_again_at_once)
{
    lose();
    rig_keys(rig, "Enter");
    ck_assert_int_eq(game()->phase, PHASE_RUNNING);
    ck_assert_int_eq(game()->tally.score, 0);
}
END_TEST

START_TEST(only_gravity_wakes_the_game)
{
    reopen_rig("--seed 1", "effects = false;");
    ck_assert(app_deadline(&rig->app) == NEVER);
    rig_keys(rig, "Space");
    rig_wait(rig, 12000);
    ck_assert_int_eq(rig->wake_ups, 24);
    lose();
    ck_assert(app_deadline(&rig->app) == NEVER);
}
END_TEST

START_TEST(a_held_key_leaves_gravity_alone)
{
    rig_keys(rig, "Space");
    const int start = game()->piece.box.y;
    for (int i = 0; i < 100; i++) {
        rig_keys(rig, "Left");
        rig_wait(rig, 30);
    }
    ck_assert_int_eq(game()->piece.box.y, start - 6);
}
END_TEST

START_TEST(the_level_flag_overrides_the_mode)
{
    const char *config = "modes = ( { name = \"brisk\"; title = \"Brisk\"; level = 3; } );";
    reopen_rig("--mode brisk", config);
    assert_shows(rig, "Brisk");
    ck_assert_int_eq(game()->tally.level, 3);

    reopen_rig("--mode brisk --level 5", config);
    rig_keys(rig, "Space");
    ck_assert_int_eq(app_deadline(&rig->app), rig->session->now + 260);
}
END_TEST

START_TEST(a_mode_with_a_goal_can_be_won)
{
    reopen_rig("--mode one --seed 5",
               "ascii = true; modes = ( { name = \"one\"; goal = \"rows\"; target = 1; } );");
    rig_keys(rig, "Enter");
    assert_shows(rig, "0/1");
    rig_keys(rig, "Right Right Right Right Space Space Left Left Space Space");
    rig_keys(rig, "z Right Right Right Space Left Left Left Left Left Space");
    assert_shows(rig, "You won");
    assert_shows(rig, "1/1");
    rig_wait(rig, MILLIS_PER_SECOND);
    ck_assert(app_deadline(&rig->app) == NEVER);
}
END_TEST

START_TEST(the_ready_card_names_the_keys_that_the_player_chose)
{
    reopen_rig("", "keys = { hard_drop = [\"Tab\"]; left = [\"a\"]; right = [\"d\"]; };");
    assert_shows(rig, "Tab to start");
    assert_shows(rig, " a Move left");
    assert_shows(rig, " d Move right");
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("play");
    tcase_add_checked_fixture(tests, open_rig, close_rig);
    tcase_add_loop_test(tests, a_ready_game_shows_the_keys_and_waits_for_space_or_enter, 0,
                        COUNT_OF(starters));
    tcase_add_test(tests, a_click_starts_a_game_but_does_nothing_to_a_running_one);
    tcase_add_loop_test(tests, each_key_of_a_running_game_logs_its_move, 0, COUNT_OF(steering));
    tcase_add_loop_test(tests, a_pause_stops_everything_until_space_or_p, 0, COUNT_OF(resumers));
    tcase_add_test(tests, space_is_ignored_for_half_a_second_after_the_end);
    tcase_add_test(tests, enter_plays_again_at_once);
    tcase_add_test(tests, only_gravity_wakes_the_game);
    tcase_add_test(tests, a_held_key_leaves_gravity_alone);
    tcase_add_test(tests, the_level_flag_overrides_the_mode);
    tcase_add_test(tests, a_mode_with_a_goal_can_be_won);
    tcase_add_test(tests, the_ready_card_names_the_keys_that_the_player_chose);
    Suite *suite = suite_create("tetris play");
    suite_add_tcase(suite, tests);
    return suite;
}
