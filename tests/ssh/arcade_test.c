/* The installed arcade and its installed sshd lines, through the real ssh and sshd. */
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "support/arcade_host.h"
#include "support/arcade_rig.h"
#include "support/process.h"
#include "support/suite.h"
#include "sys/files.h"

#define SSH(key) ARCADE_SSH(host, key)

enum {
    SECONDS_ALLOWED = 60,
    SSH_FAILED = 255,
    STATUS_OF_USAGE = 2,
    RETRY_TIME = 5
};

static struct arcade_host host;

static void set_up(void)
{
    const char *programs = getenv("INSTALLED_BINDIR");
    const char *lines = getenv("INSTALLED_SSHD_LINES");
    ck_assert_msg(programs != NULL && lines != NULL, "run this with make test-ssh");
    host = arcade_host_start(scratch_create(), programs, lines);
    arcade_host_make_key(&host.folder, "Ann");
    arcade_host_make_key(&host.folder, "Bob");
}

static void wait_until_all_have_left(void)
{
    while (process_children(host.server, &(pid_t){0}, 1) > 0) {
        poll(NULL, 0, RETRY_TIME);
    }
    const struct scratch_path status = scratch_join(&host.folder, ARCADE_HOST_DIR "/live/1.cfg");
    while (file_exists(status.text)) {
        poll(NULL, 0, RETRY_TIME);
    }
}

static void tear_down(void)
{
    wait_until_all_have_left();
    arcade_host_stop(&host);
    scratch_remove(&host.folder);
}

static struct pty *connect_as(const char *key, struct pty *beside)
{
    return pty_start(&(struct pty_options){.words = WORDS(SSH(key), "arcade"), .beside = beside});
}

/* The key's name becomes the player's. */
static struct pty *arrive(const char *key, struct pty *beside)
{
    struct pty *pty = connect_as(key, beside);
    pty_wait_text(pty, "Choose a name");
    pty_type_for(pty, key, key);
    pty_type(pty, "\r");
    pty_wait_text_gone(pty, "Choose a name");
    pty_wait_text(pty, LOBBY);
    return pty;
}

START_TEST(a_new_visitor_takes_a_name_and_is_known_on_returning)
{
    struct pty *pty = arrive("Ann", NULL);
    pty_choose(pty, "Play Minesweeper", IN_MINES);
    pty_type_for(pty, "2", "Intermediate");
    pty_type_for(pty, "q", LOBBY);
    pty_quit(pty);

    pty = pty_start(&(struct pty_options){.words = WORDS(SSH("Ann"), "-t", "arcade", "mines")});
    pty_wait_text(pty, "Ann · Minesweeper · Intermediate");
    pty_quit(pty);
    command_expect(command_run(WORDS(SSH("Ann"), "-q", "arcade", "scores", "--json"), NULL), 0,
                   "\"tables\": []");
}
END_TEST

START_TEST(a_client_without_a_key_is_told_how_to_make_one)
{
    struct pty *pty = pty_start(&(struct pty_options){
        .words = WORDS(SSH("Ann"), "-o", "PubkeyAuthentication=no", "arcade")});
    pty_wait_exit(pty);
    ck_assert(pty_shows(pty, "ssh-keygen -t ed25519"));
    pty_expect_end(pty, SSH_FAILED, "Permission denied (publickey).");
}
END_TEST

START_TEST(a_visitor_with_a_key_can_play_as_a_guest)
{
    struct pty *pty = connect_as("Ann", NULL);
    pty_choose(pty, "Play as a guest", "You are a guest");
    pty_type_for(pty, "2", IN_TETRIS);
    pty_type_for(pty, "q", LOBBY);
    pty_quit(pty);
}
END_TEST

START_TEST(a_watcher_follows_a_live_game)
{
    struct pty *ann = arrive("Ann", NULL);
    pty_type_for(ann, "2", IN_TETRIS);
    struct pty *bob = arrive("Bob", ann);
    pty_choose(bob, "Tetris · Classic", "Watching: Ann");
    pty_type_for(ann, " p", "Paused");
    pty_wait_text(bob, "Paused");
    pty_type(ann, "p");
    pty_wait_text_gone(bob, "Paused");
    pty_close(ann);
    pty_wait_text(bob, "The player has left");
    pty_type_for(bob, "q", LOBBY);
    pty_quit(bob);
}
END_TEST

START_TEST(a_game_waits_after_the_link_is_cut)
{
    struct pty *pty = arrive("Ann", NULL);
    pty_type_for(pty, _i == 0 ? "1" : "2", _i == 0 ? IN_MINES : IN_TETRIS);
    pty_type_for(pty, "3 p", "Paused");
    pty_type(pty, "p");
    pty_wait_text_gone(pty, "Paused");
    pty_signal(pty, SIGKILL);
    pty_expect_end(pty, KILLED_BY(SIGKILL), "");
    wait_until_all_have_left();

    pty = connect_as("Ann", NULL);
    pty_wait_text(pty, "Here now: 1");
    pty_type_for(pty, _i == 0 ? "1" : "2", "Paused");
    pty_close(pty);
}
END_TEST

START_TEST(the_clients_language_is_heard_and_nothing_else_that_it_sends)
{
    struct pty *pty = pty_start(
        &(struct pty_options){.words = WORDS(SSH("Ann"), "arcade"),
                              .environment = WORDS("LANG=zh_CN.UTF-8", "SSH_ORIGINAL_COMMAND=help",
                                                   "SSH_USER_AUTH=/dev/null")});
    pty_wait_text(pty, "请取一个名字");
    pty_type_for(pty, "Ann\r", "Ann ·");
    pty_type_for(pty, "1", "初级");
    pty_type_for(pty, " p", "已暂停");
    pty_type_for(pty, "q", "今日挑战");
    ck_assert(file_exists(scratch_join(&host.folder, ARCADE_HOST_DIR "/players/ann/cmines").text));
    pty_quit(pty);
}
END_TEST

static void assert_refused(const char *const *words, int status, const char *said)
{
    struct command_result result = command_run(words, &host.folder);
    ck_assert_msg(result.status == status && strstr(result.errors, said) != NULL, "%d: %s",
                  result.status, result.errors);
    ck_assert_str_eq(result.output, "");
    command_free(&result);
}

START_TEST(a_shell_and_sftp_are_refused)
{
    assert_refused(WORDS(SSH("Ann"), "arcade", "sh"), STATUS_OF_USAGE, "replay ID");
    assert_refused(WORDS(SSH("Ann"), "arcade", "help; touch mark"), STATUS_OF_USAGE, "replay ID");
    assert_refused(WORDS(SSH("Ann"), "arcade", "$(touch mark)"), STATUS_OF_USAGE, "replay ID");
    assert_refused(WORDS(SSH("Ann"), "arcade"), EXIT_FAILURE, "ssh -t");
    assert_refused(
        WORDS("sftp", "-F", host.client_config.text, "-i", "Ann", "-b", "/dev/null", "arcade"),
        SSH_FAILED, "Connection closed");
    ck_assert(!file_exists(scratch_join(&host.folder, "home/mark").text));
}
END_TEST

/* All that it asks for is this sshd's own port, a socket in our folder, or a free port. */
START_TEST(forwarding_is_refused)
{
    const struct scratch_path socket = scratch_join(&host.folder, "home/socket");
    struct buffer both = {0};
    struct buffer own_port = {0};
    buffer_printf(&both, "%s:%s", socket.text, socket.text);
    buffer_printf(&own_port, "127.0.0.1:%d", host.port);
    assert_refused(WORDS(SSH("Ann"), "-W", own_port.bytes, "arcade"), SSH_FAILED,
                   "administratively prohibited");
    assert_refused(
        WORDS(SSH("Ann"), "-o", "ExitOnForwardFailure=yes", "-N", "-R", both.bytes, "arcade"),
        SSH_FAILED, "forwarding failed");
    buffer_truncate(&both, 0);
    buffer_printf(&both, "127.0.0.1:0:%s", socket.text);
    assert_refused(
        WORDS(SSH("Ann"), "-o", "ExitOnForwardFailure=yes", "-N", "-R", both.bytes, "arcade"),
        SSH_FAILED, "forwarding failed");
    buffer_free(&both);
    buffer_free(&own_port);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("arcade over ssh");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_set_timeout(tests, SECONDS_ALLOWED);
    tcase_add_test(tests, a_new_visitor_takes_a_name_and_is_known_on_returning);
    tcase_add_test(tests, a_client_without_a_key_is_told_how_to_make_one);
    tcase_add_test(tests, a_visitor_with_a_key_can_play_as_a_guest);
    tcase_add_test(tests, a_watcher_follows_a_live_game);
    tcase_add_loop_test(tests, a_game_waits_after_the_link_is_cut, 0, 2);
    tcase_add_test(tests, the_clients_language_is_heard_and_nothing_else_that_it_sends);
    tcase_add_test(tests, a_shell_and_sftp_are_refused);
    tcase_add_test(tests, forwarding_is_refused);
    return suite_of("arcade over ssh", tests);
}
