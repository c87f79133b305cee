/* The installed games, played through the real ssh and sshd. */
#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "support/player.h"
#include "support/sshd.h"
#include "support/suite.h"
#include "term/link.h"

#define SSH "ssh", "-F", sshd.client_config.text
#define STALLED "the connection stalled"

enum {
    SSH_FAILED = 255,
    MARGIN_TIME = 800,
    ENOUGH_DROPS = 40,
};

static const char *const commands[PLAYER_GAME_COUNT] = {
    [PLAYER_MINES] = "cmines --seed 1",
    [PLAYER_TETRIS] = "ctetris --seed 1",
};

static struct sshd sshd;

static void set_up(void)
{
    const char *programs = getenv("INSTALLED_BINDIR");
    ck_assert_msg(programs != NULL, "INSTALLED_BINDIR is not set: run make test-ssh");
    sshd = sshd_start(programs);
}

static void tear_down(void)
{
    sshd_stop(&sshd);
}

static struct pty *log_in(const char *command)
{
    struct pty *pty =
        pty_start(&(struct pty_options){.words = WORDS(SSH, "-t", SSHD_HOST, command)});
    pty_wait_text(pty, "quit");
    return pty;
}

/* ssh falls idle before the game has answered, so a pause and its end show that it has. */
static struct pty *begin(enum player_game game)
{
    struct pty *pty = log_in(commands[game]);
    pty_type(pty, " ");
    player_pause(pty);
    pty_type(pty, "p");
    pty_wait_text_gone(pty, "Paused");
    return pty;
}

START_TEST(keys_the_mouse_and_a_resize_get_through)
{
    struct pty *pty = begin(_i);
    player_pause(pty);
    pty_click(pty, PTY_LEFT, pty_wait_text(pty, "Resume"));
    pty_wait_text_gone(pty, "Paused");
    pty_resize(pty, 20, 8);
    pty_wait_text(pty, PLAYER_TOO_SMALL);
    pty_resize(pty, 100, 40);
    pty_wait_text_gone(pty, PLAYER_TOO_SMALL);
    ck_assert_int_eq(pty_wait_text(pty, "quit").row, 39);
    pty_quit(pty);
}
END_TEST

START_TEST(a_board_is_won_by_arrows_and_clicks)
{
    const struct player_field field = player_find_field(TEN_CLICK_BOARD, 0, 0);
    struct pty *pty = log_in("cmines --board " TEN_CLICK_BOARD);
    player_go_to(pty, 3, 1);
    pty_type(pty, "f");
    const struct spot flag = pty_wait_text(pty, PLAYER_HUGE_FLAG);
    ck_assert_int_le(abs(flag.column - player_cell(field, 3, 1).column), field.pitch.column / 2);
    ck_assert_int_le(abs(flag.row - player_cell(field, 3, 1).row), field.pitch.row / 2);
    player_click_ten(pty, field);
    pty_wait_text(pty, "You won");
    pty_quit(pty);
}
END_TEST

/* LOCPATH hides the server's locales, should it have this one. */
START_TEST(chinese_needs_no_locale_on_the_server)
{
    static const char *const titles[] = {[PLAYER_MINES] = "扫雷", [PLAYER_TETRIS] = "俄罗斯方块"};
    struct pty *pty = pty_start(&(struct pty_options){
        .words = WORDS(SSH, "-t", SSHD_HOST, "LOCPATH=$HOME", commands[_i]),
        .environment = WORDS("LANG=zh_CN.UTF-8"),
    });
    pty_wait_text(pty, titles[_i]);
    pty_wait_text(pty, "退出");
    pty_quit(pty);
}
END_TEST

START_TEST(a_frozen_link_pauses_and_blind_keys_are_dropped)
{
    struct pty *pty = begin(_i);
    sshd_freeze_link(&sshd);
    pty_type(pty, "p");
    pty_watch(pty, STALL_TIME + MARGIN_TIME);
    pty_assert(pty, !pty_shows(pty, "Paused"), "nothing to pass the relay");
    sshd_thaw_link(&sshd);
    pty_wait_text(pty, STALLED);
    pty_watch(pty, BURST_TIME + MARGIN_TIME);
    pty_assert(pty, pty_shows(pty, STALLED), "the pause to last");
    pty_type(pty, "p");
    pty_wait_text_gone(pty, "Paused");
    pty_quit(pty);
}
END_TEST

/* A game holds a lock on its file for as long as it runs. */
static void wait_until_set_aside(void)
{
    glob_t found;
    const struct scratch_path pattern = scratch_join(&sshd.home, ".local/*/*/unfinished/*");
    ck_assert_int_eq(glob(pattern.text, 0, NULL, &found), 0);
    ck_assert_uint_eq(found.gl_pathc, 1);
    struct command_result result = command_run(WORDS("flock", found.gl_pathv[0], "true"), NULL);
    ck_assert_int_eq(result.status, 0);
    command_free(&result);
    globfree(&found);
}

START_TEST(a_game_resumes_after_the_link_is_cut)
{
    struct pty *pty = begin(_i);
    sshd_cut_link(&sshd);
    ck_assert_int_eq(pty_wait_exit(pty), SSH_FAILED);
    pty_close(pty);
    wait_until_set_aside();

    pty = pty_start(&(struct pty_options){.words = WORDS(SSH, "-t", SSHD_HOST, player_name(_i))});
    pty_wait_text(pty, "Paused");
    pty_type(pty, " ");
    pty_wait_text_gone(pty, "Paused");
    pty_quit(pty);
}
END_TEST

START_TEST(a_match_is_played_through_a_forwarded_socket)
{
    const struct scratch_path near = scratch_join(&sshd.folder, "near");
    const struct scratch_path far = scratch_join(&sshd.home, "far");
    struct buffer forward = {0};
    buffer_printf(&forward, "%s:%s", near.text, far.text);
    scratch_write(&sshd.home, ".config/ctetris/ctetris.cfg",
                  "name = \"Far\"; modes = ({ name = \"short\"; rounds = 1; });");
    struct pty *host = pty_start(&(struct pty_options){
        .words = WORDS(SSH, "-t", "-L", buffer_text(&forward), SSHD_HOST,
                       "ctetris --mode short --host $HOME/far"),
    });
    pty_wait_text(host, "Waiting for the other player");
    struct pty *guest = pty_start(&(struct pty_options){
        .words = WORDS(CTETRIS, "--join", near.text, "--ascii"), .beside = host});
    pty_wait_text(guest, "Far");
    pty_wait_text_gone(host, "Waiting for the other player");
    pty_type(host, "\r");
    pty_type(guest, "\r");
    pty_wait_text(guest, "0:01");
    const size_t before_match = pty_output_length(host);
    pty_watch(host, QUERY_LATEST);
    for (int i = 0; i < ENOUGH_DROPS && !pty_shows(guest, "You #"); i++) {
        pty_type(guest, " xz");
        pty_settle(guest);
    }
    pty_wait_text(guest, "You lost");
    pty_wait_text(host, "You won");
    ck_assert_ptr_null(strstr(pty_output(host) + before_match, "\033[c"));
    pty_quit(guest);
    pty_wait_text(host, "has left");
    pty_quit(host);
    buffer_free(&forward);
}
END_TEST

START_TEST(without_a_terminal_it_says_to_add_one)
{
    struct command_result result = command_run(WORDS(SSH, SSHD_HOST, player_name(_i)), NULL);
    ck_assert_int_eq(result.status, EXIT_FAILURE);
    ck_assert_msg(strstr(result.errors, "ssh -t") != NULL, "printed: %s", result.errors);
    command_free(&result);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("ssh");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, keys_the_mouse_and_a_resize_get_through, 0, PLAYER_GAME_COUNT);
    tcase_add_test(tests, a_board_is_won_by_arrows_and_clicks);
    tcase_add_loop_test(tests, chinese_needs_no_locale_on_the_server, 0, PLAYER_GAME_COUNT);
    tcase_add_loop_test(tests, a_frozen_link_pauses_and_blind_keys_are_dropped, 0,
                        PLAYER_GAME_COUNT);
    tcase_add_loop_test(tests, a_game_resumes_after_the_link_is_cut, 0, PLAYER_GAME_COUNT);
    tcase_add_test(tests, a_match_is_played_through_a_forwarded_socket);
    tcase_add_loop_test(tests, without_a_terminal_it_says_to_add_one, 0, PLAYER_GAME_COUNT);
    return suite_of("ssh", tests);
}
