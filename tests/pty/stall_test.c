/* The real programs on a terminal that stalls. */
#include <signal.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "support/player.h"
#include "support/suite.h"
#include "sys/files.h"
#include "sys/safe_file.h"
#include "term/link.h"

#define OVER_SSH "SSH_CONNECTION=192.0.2.1 50000 192.0.2.2 22"
#define QUERY "\033[c"

enum {
    MARGIN_TIME = 700
};

static struct pty *begin_over_ssh(enum player_game game)
{
    return player_begin(game, (struct pty_options){.environment = WORDS(OVER_SSH)});
}

static int count_queries(const struct pty *pty)
{
    int count = 0;
    for (const char *at = pty_output(pty); (at = strstr(at, QUERY)) != NULL; at++) {
        count++;
    }
    return count;
}

static void stall(struct pty *pty)
{
    pty_freeze(pty);
    pty_watch(pty, STALL_TIME + MARGIN_TIME);
}

START_TEST(queries_go_only_over_ssh_and_while_the_clock_runs)
{
    struct pty *local = player_begin(PLAYER_TETRIS, (struct pty_options){0});
    struct pty *remote = player_begin(
        PLAYER_TETRIS, (struct pty_options){.environment = WORDS(OVER_SSH), .beside = local});
    pty_watch(remote, STALL_TIME + MARGIN_TIME);
    ck_assert_int_eq(count_queries(local), 1);
    ck_assert_int_ge(count_queries(remote), 3);
    pty_assert(remote, !pty_shows(remote, "Paused"), "a healthy link to play on");
    player_pause(remote);
    ck_assert_int_eq(pty_count_wakeups(remote, QUERY_LATEST + MARGIN_TIME), 0);
    pty_quit(remote);
    pty_quit(local);
}
END_TEST

START_TEST(a_burst_of_blind_keys_leaves_the_game_paused)
{
    struct pty *pty = begin_over_ssh(PLAYER_TETRIS);
    stall(pty);
    pty_type(pty, " x x x x x x x x x x x x x x x x x x x x x\r");
    pty_thaw(pty);
    pty_wait_text(pty, "the connection stalled");
    pty_watch(pty, BURST_TIME + MARGIN_TIME);
    pty_assert(pty, pty_shows(pty, "Resume"), "the pause menu");
    pty_type(pty, " ");
    pty_wait_text_gone(pty, "Paused");
    pty_quit(pty);
}
END_TEST

/* The terminal would echo a reply that the program had left unread. */
START_TEST(no_late_answer_reaches_the_shell)
{
    static const char *const ways_out[] = {"q", PRESS_CTRL_C, PRESS_CTRL_Z};
    struct pty *pty = begin_over_ssh(PLAYER_MINES);
    stall(pty);
    pty_type(pty, ways_out[_i]);
    pty_watch(pty, MARGIN_TIME);
    pty_thaw(pty);
    if (strcmp(ways_out[_i], PRESS_CTRL_Z) == 0) {
        pty_wait_stop(pty);
    } else {
        pty_wait_exit(pty);
    }
    pty_watch(pty, BURST_TIME);
    pty_assert(pty, !pty_shows(pty, "^["), "no echo of a reply");
    pty_assert_restored(pty);
    pty_close(pty);
}
END_TEST

START_TEST(quitting_before_the_first_reply_leaves_none_for_the_shell)
{
    struct pty *pty = pty_start(&(struct pty_options){
        .words = WORDS(CMINES), .environment = WORDS(OVER_SSH), .kitty = true, .frozen = true});
    pty_type(pty, "q");
    pty_watch(pty, QUERY_LATEST);
    pty_thaw(pty);
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_watch(pty, BURST_TIME);
    pty_assert(pty, pty_shows(pty, PTY_PROMPT) && !pty_shows(pty, "^["), "no echo of a reply");
    pty_close(pty);
}
END_TEST

START_TEST(the_watch_can_be_turned_off)
{
    const struct scratch_path home = scratch_create();
    scratch_write(&home, "off.cfg", "pause_on_stall = false;");
    struct pty *pty = player_begin(
        PLAYER_TETRIS, (struct pty_options){.words = WORDS(CTETRIS, "--config", "off.cfg"),
                                            .environment = WORDS(OVER_SSH),
                                            .home = &home});
    stall(pty);
    pty_thaw(pty);
    pty_settle(pty);
    pty_assert(pty, !pty_shows(pty, "Paused"), "the game to go on");
    ck_assert_int_eq(count_queries(pty), 1);
    pty_quit(pty);
    scratch_remove(&home);
}
END_TEST

/* Each Ctrl-L asks for a whole frame, and a few dozen fill the kernel's buffer. */
static void fill_output(struct pty *pty)
{
    enum {
        REPAINTS = 100,
        REPAINT_TIME = 5
    };
    pty_freeze(pty);
    for (int i = 0; i < REPAINTS; i++) {
        pty_type(pty, "\f");
        pty_watch(pty, REPAINT_TIME);
    }
    pty_watch(pty, STALL_TIME + MARGIN_TIME);
}

START_TEST(a_terminal_that_stops_reading_pauses_the_game)
{
    struct pty *pty = player_begin(PLAYER_TETRIS, (struct pty_options){0});
    fill_output(pty);
    pty_thaw(pty);
    pty_wait_text(pty, "the terminal stopped responding");
    pty_quit(pty);
}
END_TEST

START_TEST(a_terminal_that_stops_reading_does_not_hold_up_a_signal)
{
    struct pty *pty = player_begin(PLAYER_TETRIS, (struct pty_options){0});
    fill_output(pty);
    pty_signal(pty, SIGTERM);
    ck_assert_int_eq(pty_wait_exit(pty), KILLED_BY(SIGTERM));
    pty_close(pty);
}
END_TEST

/* The frame is too large for one write, and a lock on the settings stands in for a slow disk. */
START_TEST(the_first_frame_does_not_wait_for_the_disk)
{
    const struct scratch_path home = scratch_create();
    const struct scratch_path settings = scratch_join(&home, "state/cmines/remembered.cfg");
    struct error error;
    int lock = -1;
    ck_assert_int_eq(file_lock(settings.text, &lock, &error), ATTEMPT_DONE);
    struct pty *pty = pty_start(&(struct pty_options){
        .words = WORDS(CMINES, "--level", "expert"), .home = &home, .columns = 250, .rows = 70});
    pty_wait_text(pty, "q quit");
    ck_assert_int_eq(flock(lock, LOCK_UN), 0);
    pty_quit(pty);
    ck_assert(file_exists(settings.text));
    close(lock);
    scratch_remove(&home);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("stall");
    tcase_add_test(tests, queries_go_only_over_ssh_and_while_the_clock_runs);
    tcase_add_test(tests, a_burst_of_blind_keys_leaves_the_game_paused);
    tcase_add_loop_test(tests, no_late_answer_reaches_the_shell, 0, 3);
    tcase_add_test(tests, quitting_before_the_first_reply_leaves_none_for_the_shell);
    tcase_add_test(tests, the_watch_can_be_turned_off);
    tcase_add_test(tests, a_terminal_that_stops_reading_pauses_the_game);
    tcase_add_test(tests, a_terminal_that_stops_reading_does_not_hold_up_a_signal);
    tcase_add_test(tests, the_first_frame_does_not_wait_for_the_disk);
    return suite_of("stall", tests);
}
