/* A game that has nothing to do neither wakes nor writes. */
#include "support/player.h"
#include "support/suite.h"

/* Longer than the slowest clock in either game, the seconds of cmines. */
enum {
    WATCH_MILLISECONDS = 1200,
    RUNNING_WAKEUPS_MAX = 30
};

static bool has_written_more(const struct pty *pty, const void *written)
{
    return pty_output_length(pty) > *(const size_t *)written;
}

static void assert_idle(struct pty *pty)
{
    size_t written = pty_output_length(pty);
    ck_assert_int_eq(pty_count_wakeups(pty, WATCH_MILLISECONDS), 0);
    ck_assert_uint_eq(pty_output_length(pty), written);
}

START_TEST(nothing_happens_before_the_first_move)
{
    struct pty *pty = player_open(_i, (struct pty_options){0});
    assert_idle(pty);
    pty_quit(pty);
}
END_TEST

START_TEST(nothing_happens_while_paused)
{
    struct pty *pty = player_begin(_i, (struct pty_options){0});
    player_pause(pty);
    assert_idle(pty);
    pty_quit(pty);
}
END_TEST

START_TEST(a_running_game_wakes_for_its_deadlines_only)
{
    struct pty *pty = player_begin(_i, (struct pty_options){0});
    size_t written = pty_output_length(pty);
    long wakeups = pty_count_wakeups(pty, WATCH_MILLISECONDS);
    ck_assert_int_le(wakeups, RUNNING_WAKEUPS_MAX);
    pty_wait(pty, has_written_more, &written, "the clock to change the picture");
    pty_quit(pty);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("idle");
    tcase_add_loop_test(tests, nothing_happens_before_the_first_move, 0, PLAYER_GAME_COUNT);
    tcase_add_loop_test(tests, nothing_happens_while_paused, 0, PLAYER_GAME_COUNT);
    tcase_add_loop_test(tests, a_running_game_wakes_for_its_deadlines_only, 0, PLAYER_GAME_COUNT);
    return suite_of("idle", tests);
}
