/* However a game ends or is interrupted, the terminal is given back as it was found. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "support/player.h"
#include "support/suite.h"

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
static const int crash_signals[] = {SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL};

/* On a terminal with every mode there is to leave behind. */
static struct pty *begin(enum player_game game)
{
    /* The address sanitizer would turn our deliberate crashes into an exit of its own. */
    struct pty_options options = {
        .environment = WORDS("ASAN_OPTIONS=handle_segv=0:handle_sigbus=0:handle_sigfpe=0"),
        .kitty = true,
    };
    struct pty *pty = player_begin(game, options);
    ck_assert(pty_modes(pty)->private_mode[PRIVATE_MODE_ALTERNATE_SCREEN]);
    ck_assert(!pty_modes(pty)->private_mode[PRIVATE_MODE_CURSOR]);
    return pty;
}

static void assert_ends_by(struct pty *pty, int signal_number)
{
    ck_assert_int_eq(pty_wait_exit(pty), KILLED_BY(signal_number));
    pty_assert_restored(pty);
    pty_close(pty);
}

static void suspend(struct pty *pty)
{
    pty_type(pty, PRESS_CTRL_Z);
    pty_wait_stop(pty);
    pty_assert_restored(pty);
}

START_TEST(quitting_restores)
{
    struct pty *pty = begin(_i);
    pty_assert(pty, strstr(pty_modes(pty)->title, player_title(_i)) != NULL, "a window title");
    pty_quit(pty);
}
END_TEST

START_TEST(ctrl_c_restores)
{
    struct pty *pty = begin(_i);
    pty_type(pty, PRESS_CTRL_C);
    assert_ends_by(pty, SIGINT);
}
END_TEST

START_TEST(a_signal_restores)
{
    for (int i = 0; i < CASE_COUNT(ending_signals); i++) {
        struct pty *pty = begin(_i);
        pty_signal(pty, ending_signals[i]);
        assert_ends_by(pty, ending_signals[i]);
    }
}
END_TEST

START_TEST(a_crash_restores)
{
    for (int i = 0; i < CASE_COUNT(crash_signals); i++) {
        struct pty *pty = begin(_i);
        pty_signal(pty, crash_signals[i]);
        assert_ends_by(pty, crash_signals[i]);
    }
}
END_TEST

START_TEST(ctrl_z_restores_and_fg_comes_back_paused)
{
    struct pty *pty = begin(_i);
    struct terminal_modes playing = *pty_modes(pty);
    for (int round = 0; round < 2; round++) {
        suspend(pty);
        pty_foreground(pty);
        pty_wait_text(pty, "Paused");

        const struct terminal_modes *modes = pty_modes(pty);
        ck_assert_mem_eq(modes->private_mode, playing.private_mode, sizeof playing.private_mode);
        ck_assert_str_eq(modes->title, playing.title);
        ck_assert_int_eq(terminal_modes_kitty_flags(modes), terminal_modes_kitty_flags(&playing));
        pty_type(pty, "p");
        pty_wait_text_gone(pty, "Paused");
    }
    pty_quit(pty);
}
END_TEST

START_TEST(fg_repaints_everything)
{
    struct pty *pty = begin(_i);
    player_pause(pty);
    char *before = emulator_text(pty_screen(pty));
    suspend(pty);
    pty_foreground(pty);
    pty_wait_text(pty, "Paused");
    char *after = emulator_text(pty_screen(pty));
    pty_assert(pty, strcmp(after, before) == 0, "the screen as it was");
    free(before);
    free(after);
    pty_quit(pty);
}
END_TEST

START_TEST(bg_leaves_the_terminal_to_the_shell)
{
    struct pty *pty = begin(_i);
    suspend(pty);
    pty_background(pty);
    pty_wait_stop(pty);
    pty_assert_restored(pty);
    pty_foreground(pty);
    pty_wait_text(pty, "Paused");
    pty_quit(pty);
}
END_TEST

/* The shell's `kill %1` sends SIGTERM and then wakes the job in the background. */
START_TEST(a_suspended_game_can_be_killed)
{
    struct pty *pty = begin(_i);
    suspend(pty);
    pty_signal(pty, SIGTERM);
    pty_background(pty);
    assert_ends_by(pty, SIGTERM);
}
END_TEST

START_TEST(a_closed_terminal_ends_the_game_even_with_sighup_ignored)
{
    /* Paused, so that no timer is left to wake it. */
    struct pty *pty = player_begin(_i, (struct pty_options){.ignore_hangup = true});
    player_pause(pty);
    pty_hang_up(pty);
    int status = pty_wait_exit(pty);
    ck_assert_msg(status <= EXIT_FAILURE || status == KILLED_BY(SIGHUP), "status %d", status);
    pty_close(pty);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("restore");
    tcase_add_loop_test(tests, quitting_restores, 0, PLAYER_GAME_COUNT);
    tcase_add_loop_test(tests, ctrl_c_restores, 0, PLAYER_GAME_COUNT);
    tcase_add_loop_test(tests, a_signal_restores, 0, PLAYER_GAME_COUNT);
    tcase_add_loop_test(tests, a_crash_restores, 0, PLAYER_GAME_COUNT);
    tcase_add_loop_test(tests, ctrl_z_restores_and_fg_comes_back_paused, 0, PLAYER_GAME_COUNT);
    tcase_add_loop_test(tests, fg_repaints_everything, 0, PLAYER_GAME_COUNT);
    tcase_add_loop_test(tests, bg_leaves_the_terminal_to_the_shell, 0, PLAYER_GAME_COUNT);
    tcase_add_loop_test(tests, a_suspended_game_can_be_killed, 0, PLAYER_GAME_COUNT);
    tcase_add_loop_test(tests, a_closed_terminal_ends_the_game_even_with_sighup_ignored, 0,
                        PLAYER_GAME_COUNT);
    return suite_of("restore", tests);
}
