/* ctetris from keys and a fake clock: what each key does in each state, and when it wakes. */
#include "base/memory.h"
#include "support/stage.h"
#include "support/suite.h"
#include "tetris/game.h"
#include "tetris/rules/rules.h"

static struct stage *stage;

static void open_stage(void)
{
    stage = stage_open(&tetris_game, "--seed 5", NULL);
}

static void close_stage(void)
{
    stage_close(stage);
}

static void reopen_stage(const char *arguments, const char *config)
{
    stage_close(stage);
    stage = stage_open(&tetris_game, arguments, config);
}

static const struct tetris *game(void)
{
    return tetris_of(&stage->app.match.seat);
}

static void lose(void)
{
    while (game()->phase != PHASE_LOST) {
        stage_keys(stage, "Space");
    }
}

static void assert_ignored(const char *keys)
{
    const uint32_t before = tetris_rules.digest(game());
    const bool paused = stage->app.match.paused;
    stage_keys(stage, keys);
    ck_assert_uint_eq(tetris_rules.digest(game()), before);
    ck_assert(stage->app.match.paused == paused);
}

static const char *const starters[] = {"Space", "Enter"};

START_TEST(a_ready_game_shows_the_keys_and_waits_for_space_or_enter)
{
    assert_shows(stage, "Space to start");
    assert_shows(stage, "z turn back");
    assert_ignored("Left Right z p");
    stage_keys(stage, starters[_i]);
    ck_assert_int_eq(game()->phase, PHASE_RUNNING);
    ck_assert_int_eq(game()->tally.score, 0);
    assert_lacks(stage, "to start");
}
END_TEST

START_TEST(a_click_starts_a_game_but_does_nothing_to_a_running_one)
{
    stage_click_text(stage, "Space to start");
    ck_assert_int_eq(game()->phase, PHASE_RUNNING);
    stage_click_text(stage, "NEXT");
    ck_assert_uint_eq(stage->app.match.seat.log.count, 1);
    lose();
    stage_click_text(stage, "Game over");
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
    stage_keys(stage, "Enter");
    assert_ignored("Enter");
    stage_keys(stage, steering[_i].key);
    const struct log *log = &stage->app.match.seat.log;
    ck_assert_uint_eq(log->count, 2);
    ck_assert_int_eq(log->moves[1].kind, steering[_i].move);
}
END_TEST

static const char *const resumers[] = {"Space", "p"};

START_TEST(a_pause_stops_everything_until_space_or_p)
{
    stage_keys(stage, "Space");
    stage_wait(stage, 300);
    stage_keys(stage, "p");
    assert_shows(stage, "Paused");
    assert_ignored("Left Right Up Down z");
    stage_wait(stage, 60000);
    ck_assert_int_eq(stage->wake_ups, 0);

    stage_keys(stage, resumers[_i]);
    assert_lacks(stage, "Paused");
    ck_assert_int_eq(game()->tally.score, 0);
    ck_assert_int_eq(app_deadline(&stage->app), stage->app.now + 200);
}
END_TEST

START_TEST(space_is_ignored_for_half_a_second_after_the_end)
{
    lose();
    assert_shows(stage, "Game over");
    stage_wait(stage, 499);
    assert_ignored("Space Left Right Up Down p");
    stage_wait(stage, 1);
    stage_keys(stage, "Space");
    assert_lacks(stage, "Game over");
    ck_assert_int_eq(game()->phase, PHASE_RUNNING);
    ck_assert_int_eq(game()->tally.score, 0);
}
END_TEST

START_TEST(enter_plays_again_at_once)
{
    lose();
    stage_keys(stage, "Enter");
    ck_assert_int_eq(game()->phase, PHASE_RUNNING);
    ck_assert_int_eq(game()->tally.score, 0);
}
END_TEST

START_TEST(only_gravity_wakes_the_game)
{
    ck_assert(app_deadline(&stage->app) == NEVER);
    stage_keys(stage, "Space");
    stage_wait(stage, 12000);
    ck_assert_int_eq(stage->wake_ups, 24);
    lose();
    ck_assert(app_deadline(&stage->app) == NEVER);
}
END_TEST

START_TEST(a_held_key_leaves_gravity_alone)
{
    stage_keys(stage, "Space");
    const int start = game()->piece.box.y;
    for (int i = 0; i < 100; i++) {
        stage_keys(stage, "Left");
        stage_wait(stage, 30);
    }
    ck_assert_int_eq(game()->piece.box.y, start - 6);
}
END_TEST

START_TEST(the_level_flag_overrides_the_mode)
{
    const char *config = "modes = ( { name = \"brisk\"; title = \"Brisk\"; level = 3; } );";
    reopen_stage("--mode brisk", config);
    assert_shows(stage, "Brisk");
    ck_assert_int_eq(game()->tally.level, 3);

    reopen_stage("--mode brisk --level 5", config);
    stage_keys(stage, "Space");
    ck_assert_int_eq(app_deadline(&stage->app), stage->app.now + 260);
}
END_TEST

START_TEST(a_mode_with_a_goal_can_be_won)
{
    reopen_stage("--mode one --seed 5",
                 "modes = ( { name = \"one\"; goal = \"rows\"; target = 1; } );");
    assert_shows(stage, "0/1");
    stage_keys(stage, "Enter Right Right Right Right Space Space Left Left Space Space");
    stage_keys(stage, "z Right Right Right Space Left Left Left Left Left Space");
    assert_shows(stage, "You won");
    assert_shows(stage, "1/1");
    ck_assert(app_deadline(&stage->app) == NEVER);
}
END_TEST

START_TEST(the_ready_card_names_the_keys_that_the_player_chose)
{
    reopen_stage("", "keys = { hard_drop = [\"Tab\"]; left = [\"a\"]; right = [\"d\"]; };");
    assert_shows(stage, "Tab to start");
    assert_shows(stage, " a move left");
    assert_shows(stage, " d move right");
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("play");
    tcase_add_checked_fixture(tests, open_stage, close_stage);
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
