/* Real processes that play each other, and one that plays a mock peer. */
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "core/log.h"
#include "support/pty.h"
#include "support/relay.h"
#include "support/suite.h"
#include "sys/clock.h"
#include "sys/files.h"
#include "sys/unix_socket.h"
#include "sys/waiter.h"

#define WAITING "Waiting for the other player"
#define WON "You won"
#define LOST "You lost"
#define DRAWN "Round drawn"
#define STARTED "ctetris versus 1 Mock\nready\n0 start\n"

#define MODES                                                                                      \
    "modes = ({ name = \"short\"; rounds = 1; },"                                                  \
    " { name = \"rain\"; rounds = 1; level = 20; gravity = \"modern\"; lock_delay = 50; });"

enum {
    ENOUGH_DROPS = 40,
    PATIENCE = 15000,
};

static struct scratch_path folder;
static struct scratch_path socket_path;

static void set_up(void)
{
    folder = scratch_create();
    socket_path = scratch_join(&folder, "socket");
}

static void tear_down(void)
{
    scratch_remove(&folder);
}

static struct pty *host(const char *mode)
{
    const struct scratch_path config = scratch_write(&folder, "host.cfg", "name = \"Left\";" MODES);
    struct pty *pty = pty_start(&(struct pty_options){
        .words =
            WORDS(CTETRIS, "--host", socket_path.text, "--config", config.text, "--mode", mode),
    });
    pty_wait_text(pty, WAITING);
    return pty;
}

static struct pty *join(const char *path, struct pty *beside)
{
    const struct scratch_path config = scratch_write(&folder, "guest.cfg", "name = \"Right\";");
    return pty_start(&(struct pty_options){
        .words = WORDS(CTETRIS, "--config", config.text, "--join", path),
        .beside = beside,
    });
}

static void meet(struct pty *left, struct pty *right)
{
    pty_wait_text(left, "Right");
    pty_wait_text(right, "Left");
}

/* The turns keep the drops from being taken for one held key. */
static void lose(struct pty *loser, struct pty *winner)
{
    for (int i = 0; i < ENOUGH_DROPS && !pty_shows(loser, LOST); i++) {
        pty_type(loser, " xz");
        pty_settle(loser);
    }
    pty_wait_text(loser, LOST);
    pty_wait_text(winner, WON);
}

/* `figures` is part of what --analyze says of the only replay that the player has. */
static void expect_replay(const struct pty *pty, const char *figures)
{
    const struct scratch_path pattern = scratch_join(pty_home(pty), "data/ctetris/replays/*");
    glob_t found;
    ck_assert_int_eq(glob(pattern.text, 0, NULL, &found), 0);
    ck_assert_uint_eq(found.gl_pathc, 1);
    struct command_result result =
        command_run(WORDS(CTETRIS, "--analyze", found.gl_pathv[0]), NULL);
    ck_assert_msg(strstr(result.output, figures) != NULL, "%s%s", result.output, result.errors);
    command_free(&result);
    globfree(&found);
}

static void expect_failure(struct pty *pty, const char *message)
{
    ck_assert_int_eq(pty_wait_exit(pty), 1);
    pty_assert(pty, pty_shows(pty, message), message);
    pty_assert_restored(pty);
    pty_close(pty);
}

/* In a match that is under way the first q only asks. */
static void leave(struct pty *pty)
{
    pty_type(pty, "q");
    pty_settle(pty);
    if (pty_shows(pty, "Leave the match?")) {
        pty_type(pty, "q");
    }
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_assert_restored(pty);
    pty_close(pty);
}

START_TEST(a_match_and_a_rematch_end_alike_on_both_sides)
{
    const bool delayed = _i == 1;
    const struct scratch_path near = scratch_join(&folder, "near");
    const pid_t relay = delayed ? relay_start(near.text, socket_path.text) : 0;
    struct pty *left = host("short");
    struct pty *right = join(delayed ? near.text : socket_path.text, left);
    meet(left, right);
    lose(left, right);
    expect_replay(left, "rival=Right  rounds_won=0  rounds_lost=1");
    expect_replay(right, "rival=Left  rounds_won=1  rounds_lost=0");
    pty_type(left, "r");
    pty_wait_text(right, "Left wants a rematch");
    pty_type(right, "r");
    pty_wait_text_gone(right, WON);
    pty_wait_text_gone(left, LOST);
    lose(right, left);
    leave(right);
    pty_wait_text(left, "has left");
    leave(left);
    ck_assert(!file_exists(socket_path.text));
    if (delayed) {
        relay_wait(relay);
    }
}
END_TEST

START_TEST(topping_out_together_is_a_draw_even_under_a_menu)
{
    const struct scratch_path near = scratch_join(&folder, "near");
    const pid_t relay = relay_start(near.text, socket_path.text);
    struct pty *left = host("rain");
    struct pty *right = join(near.text, left);
    meet(left, right);
    pty_type(left, "p\033g");
    pty_wait_text(right, DRAWN);
    pty_wait_text(left, DRAWN);
    pty_type(left, "\033");
    pty_wait_text_gone(left, "Hall of fame");
    leave(right);
    leave(left);
    relay_wait(relay);
}
END_TEST

START_TEST(a_second_host_and_a_third_player_disturb_nobody)
{
    struct pty *left = host("short");
    expect_failure(
        pty_start(&(struct pty_options){.words = WORDS(CTETRIS, "--host", socket_path.text)}),
        "already in use");
    pty_settle(left);
    pty_assert(left, !pty_shows(left, "lost"), "no word of the probe");
    struct pty *right = join(socket_path.text, left);
    meet(left, right);
    expect_failure(join(socket_path.text, NULL), "The game is full");
    lose(right, left);
    leave(right);
    leave(left);
}
END_TEST

START_TEST(a_suspended_player_does_not_hang_the_other)
{
    struct pty *left = host("short");
    struct pty *right = join(socket_path.text, left);
    meet(left, right);
    pty_type(right, PRESS_CTRL_Z);
    pty_wait_stop(right);
    pty_wait_text(left, "silent");
    pty_foreground(right);
    pty_wait_text(right, "heard nothing");
    leave(right);
    leave(left);
}
END_TEST

START_TEST(the_menu_hosts_and_joins_at_the_default_socket)
{
    char variable[sizeof "XDG_RUNTIME_DIR=" + PATH_MAX];
    snprintf(variable, sizeof variable, "XDG_RUNTIME_DIR=%s", folder.text);
    const struct scratch_path usual = scratch_join(&folder, "ctetris/socket");
    struct pty_options options = {.words = WORDS(CTETRIS), .environment = WORDS(variable)};
    struct pty *left = pty_start(&options);
    options.beside = left;
    struct pty *right = pty_start(&options);
    pty_type(right, "\033m");
    pty_click(right, PTY_LEFT, pty_wait_text(right, "Join a match"));
    pty_type(right, "\r");
    pty_wait_text(right, "nobody");

    pty_type(left, "\033m");
    pty_click(left, PTY_LEFT, pty_wait_text(left, "Host a match"));
    pty_type(left, "\r");
    pty_wait_text(left, WAITING);
    ck_assert(file_exists(usual.text));
    pty_type(left, "\033");
    pty_wait_text_gone(left, WAITING);
    ck_assert(!file_exists(usual.text));
    pty_type(left, "\r");
    pty_wait_text(left, WAITING);

    pty_type(right, "\r");
    pty_wait_text_gone(left, "Host a match");
    pty_wait_text_gone(right, "Join a match");
    leave(right);
    pty_wait_text(left, "has left");
    pty_signal(left, SIGTERM);
    ck_assert_int_eq(pty_wait_exit(left), KILLED_BY(SIGTERM));
    pty_close(left);
}
END_TEST

static const struct {
    const char *first;
    const char *repeated; /* or NULL */
    bool hangs_up;
    const char *shown;
} mocks[] = {
    {"ctetris versus 2 Mock\n", .shown = "version"},
    {STARTED "\033[2J\n", .shown = "malformed"},
    {STARTED "1 hold\n", .shown = "illegal"},
    {STARTED, "0 left\n0 right\n", .shown = "flood"},
    {STARTED, "0000", .shown = "too long"},
    {STARTED, .hangs_up = true, .shown = "was lost"},
};

static void send_all(int mock, struct buffer *text)
{
    while (text->length > 0) {
        ck_assert_int_ne(wait_for_descriptor(mock, POLLOUT, clock_now() + PATIENCE), 0);
        socket_send(mock, text);
    }
    buffer_free(text);
}

START_TEST(a_faulty_peer_gets_its_own_message)
{
    enum {
        REPEATS = 10000
    };
    struct pty *left = host("short");
    struct error error;
    int mock = NO_SOCKET;
    ck_assert(socket_connect(socket_path.text, &mock, &error));
    struct buffer text = {0};
    buffer_add(&text, mocks[_i].first);
    for (int i = 0; mocks[_i].repeated != NULL && i < REPEATS; i++) {
        buffer_add(&text, mocks[_i].repeated);
    }
    send_all(mock, &text);
    if (mocks[_i].hangs_up) {
        socket_close(&mock);
    }
    pty_wait_text(left, mocks[_i].shown);
    leave(left);
    socket_close(&mock);
    ck_assert(!file_exists(socket_path.text));
}
END_TEST

START_TEST(joining_nobody_fails_at_once)
{
    expect_failure(join(socket_path.text, NULL), "nobody is hosting");
}
END_TEST

START_TEST(a_new_game_or_mode_asks_before_it_leaves_the_match)
{
    struct pty *left = host("short");
    struct pty *right = join(socket_path.text, left);
    meet(left, right);
    pty_type(left, "n");
    pty_wait_text(left, "Leave the match?");
    pty_type(left, " ");
    pty_wait_text_gone(left, "Leave the match?");
    pty_assert(left, pty_shows(left, "Right"), "the match goes on");
    pty_type(left, "\033m");
    pty_click(left, PTY_LEFT, pty_wait_text(left, "Join a match"));
    pty_wait_text(left, "OK ends the present match");
    pty_click(left, PTY_LEFT, pty_wait_text(left, "Cancel"));
    pty_wait_text_gone(left, "Join a match");
    pty_type(left, "\033m\r");
    pty_wait_text(left, "Leave the match?");
    pty_type(left, "\t\r");
    pty_wait_text(left, "Space to start");
    pty_wait_text(right, "has left");
    leave(right);
    leave(left);
}
END_TEST

START_TEST(a_saved_game_does_not_end_the_match)
{
    struct pty *left = host("short");
    struct pty *right = join(socket_path.text, left);
    meet(left, right);
    struct buffer log = {0};
    struct error error;
    ck_assert(file_read(FIXTURE_DIR "/ctetris/unfinished-1.log", LOG_SIZE_LIMIT, &log, &error));
    scratch_write(pty_home(left), "data/ctetris/unfinished/1.log", buffer_text(&log));
    buffer_free(&log);
    pty_type(left, "\033[18~\r"); /* F7 and Enter */
    pty_wait_text(left, "leave the match first");
    pty_settle(right);
    pty_assert(right, !pty_shows(right, "has left"), "the match goes on");
    leave(right);
    leave(left);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("two people");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, a_match_and_a_rematch_end_alike_on_both_sides, 0, 2);
    tcase_add_test(tests, topping_out_together_is_a_draw_even_under_a_menu);
    tcase_add_test(tests, a_second_host_and_a_third_player_disturb_nobody);
    tcase_add_test(tests, a_suspended_player_does_not_hang_the_other);
    tcase_add_test(tests, the_menu_hosts_and_joins_at_the_default_socket);
    tcase_add_loop_test(tests, a_faulty_peer_gets_its_own_message, 0, CASE_COUNT(mocks));
    tcase_add_test(tests, joining_nobody_fails_at_once);
    tcase_add_test(tests, a_new_game_or_mode_asks_before_it_leaves_the_match);
    tcase_add_test(tests, a_saved_game_does_not_end_the_match);
    return suite_of("two_people", tests);
}
