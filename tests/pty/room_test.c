/* Real processes in a room. */
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "support/command.h"
#include "support/pty.h"
#include "support/relay.h"
#include "support/suite.h"
#include "sys/files.h"

#define WAITING "Waiting for the other players"
#define RAIN                                                                                       \
    "modes = ({ name = \"rain\"; rounds = 1; level = 20; gravity = \"modern\"; lock_delay = 50; "  \
    "});"

enum {
    ENOUGH_DROPS = 40
};

static struct scratch_path folder;
static struct scratch_path socket_path;

static void set_up(void)
{
    folder = scratch_create();
    socket_path = scratch_join(&folder, "socket");
}

static struct pty *host(const char *program, const char *flag)
{
    set_up();
    const struct scratch_path config =
        scratch_write(&folder, "host.cfg", strcmp(program, CTETRIS) == 0 ? RAIN : "");
    struct pty *pty = pty_start(
        &(struct pty_options){.words = WORDS(program, "--host", socket_path.text, "--name", "Ann",
                                             "--config", config.text, flag)});
    pty_wait_text(pty, WAITING);
    return pty;
}

static struct pty *enter(const char *program, const char *way, const char *path, const char *name,
                         struct pty *beside)
{
    struct pty *pty = pty_start(&(struct pty_options){
        .words = WORDS(program, way, path, "--name", name, "--ascii"), .beside = beside});
    pty_wait_text(pty, "[ Leave ]");
    pty_wait_text_gone(pty, "to answer");
    return pty;
}

static void wait_for_play(struct pty *pty)
{
    pty_wait_text_gone(pty, "[ Leave ]");
    pty_wait_text(pty, "0:01");
}

/* The turns keep the drops from being taken for one held key. */
static void top_out(struct pty *pty)
{
    for (int i = 0; i < ENOUGH_DROPS && !pty_shows(pty, "You #"); i++) {
        pty_type(pty, " xz");
        pty_settle(pty);
    }
}

static void expect_replay(const struct pty *pty, const char *stats)
{
    const struct scratch_path pattern = scratch_join(pty_home(pty), "data/ctetris/replays/*");
    glob_t found;
    ck_assert_int_eq(glob(pattern.text, 0, NULL, &found), 0);
    ck_assert_uint_eq(found.gl_pathc, 1);
    struct command_result result =
        command_run(WORDS(CTETRIS, "--analyze", found.gl_pathv[0]), NULL);
    command_assert_outcome(&result, 0, stats);
    command_free(&result);
    globfree(&found);
}

static void expect_refusal(const char *const *words, const char *message)
{
    struct pty *pty = pty_start(&(struct pty_options){.words = words});
    ck_assert_int_eq(pty_wait_exit(pty), 1);
    pty_assert(pty, pty_shows(pty, message), message);
    pty_assert_restored(pty);
    pty_close(pty);
}

static void leave_last(struct pty *pty)
{
    pty_quit(pty);
    ck_assert(!file_exists(socket_path.text));
    scratch_remove(&folder);
}

START_TEST(the_round_goes_on_without_its_founder)
{
    struct pty *ann = host(CTETRIS, "--mode=versus");
    const struct scratch_path near = scratch_join(&folder, "near");
    const pid_t relay = relay_start(near.text, socket_path.text);
    struct pty *bob = enter(CTETRIS, "--join", near.text, "Bob", ann);
    struct pty *twin = enter(CTETRIS, "--join", socket_path.text, "Bob", bob);
    pty_type(ann, "\r");
    pty_type(bob, "\r");
    pty_type(twin, "\r");
    wait_for_play(bob);
    pty_signal(ann, SIGKILL);
    pty_wait_exit(ann);
    pty_wait_text(twin, "Ann has left");
    struct pty *watcher = pty_start(&(struct pty_options){
        .words = WORDS(CTETRIS, "--watch", socket_path.text), .beside = twin});
    pty_wait_text(watcher, "follow another");
    pty_wait_text(bob, "0:06");
    top_out(bob);
    pty_wait_text(bob, "You lost: Bob 2 won");
    pty_wait_text(twin, "You won");
    pty_wait_text(watcher, "Bob 2 won");
    expect_replay(bob, "players=3  place=2");
    expect_replay(twin, "rival=Bob  rounds_won=1  rounds_lost=0");
    pty_quit(watcher);
    pty_quit(twin);
    twin = enter(CTETRIS, "--join", socket_path.text, "Bob", bob);
    pty_wait_text(twin, "Bob 2  not ready     1");
    pty_quit(bob);
    relay_wait(relay);
    pty_wait_text(twin, "Bob has left");
    pty_close(ann);
    leave_last(twin);
}
END_TEST

START_TEST(topping_out_together_is_a_draw_over_a_slow_link)
{
    struct pty *ann = host(CTETRIS, "--mode=rain");
    const struct scratch_path near = scratch_join(&folder, "near");
    const pid_t relay = relay_start(near.text, socket_path.text);
    struct pty *bob = enter(CTETRIS, "--join", near.text, "Bob", ann);
    pty_type(ann, "\r");
    pty_type(bob, "\r");
    pty_wait_text(bob, "Round drawn");
    pty_wait_text(ann, "Round drawn");
    pty_quit(bob);
    relay_wait(relay);
    pty_wait_text(ann, "Bob has left");
    leave_last(ann);
}
END_TEST

START_TEST(those_who_cannot_come_in_are_told_why_and_disturb_nobody)
{
    struct pty *ann = host(CMINES, "--level=beginner");
    expect_refusal(WORDS(CMINES, "--host", socket_path.text), "already in use");
    expect_refusal(WORDS(CTETRIS, "--join", socket_path.text), "the other game");
    expect_refusal(WORDS(CMINES, "--watch", scratch_join(&folder, "none").text),
                   "nobody is hosting");
    pty_settle(ann);
    pty_assert(ann, pty_shows(ann, WAITING) && !pty_shows(ann, "has left"), "no word of them");
    leave_last(ann);
}
END_TEST

START_TEST(the_menus_host_and_join_at_the_usual_socket)
{
    set_up();
    char variable[sizeof "XDG_RUNTIME_DIR=" + PATH_MAX];
    snprintf(variable, sizeof variable, "XDG_RUNTIME_DIR=%s", folder.text);
    socket_path = scratch_join(&folder, "cmines/socket");
    struct pty_options options = {.words = WORDS(CMINES), .environment = WORDS(variable)};
    struct pty *first = pty_start(&options);
    options.beside = first;
    struct pty *second = pty_start(&options);
    pty_type(first, "\033r");
    pty_click(first, PTY_LEFT, pty_wait_text(first, "With friends"));
    pty_click(first, PTY_LEFT, pty_wait_text(first, "[ Host ]"));
    pty_wait_text(first, WAITING);
    ck_assert(file_exists(socket_path.text));
    pty_type(second, "\033r");
    pty_click(second, PTY_LEFT, pty_wait_text(second, "With friends"));
    pty_wait_text(second, "A room is open");
    pty_type(second, "Bob\r");
    pty_wait_text(first, "Bob");
    pty_click(first, PTY_LEFT, pty_wait_text(first, "[ Ready ]"));
    pty_click(second, PTY_LEFT, pty_wait_text(second, "[ Ready ]"));
    pty_wait_text(second, "The race starts");
    pty_wait_text_gone(first, "The race starts");
    pty_type(second, "t");
    pty_wait_text(second, "Leave the room first");
    pty_type(second, "q");
    pty_wait_text(second, "Leave the room?");
    pty_quit(second);
    pty_wait_text(first, "You won");
    leave_last(first);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("room");
    tcase_add_test(tests, the_round_goes_on_without_its_founder);
    tcase_add_test(tests, topping_out_together_is_a_draw_over_a_slow_link);
    tcase_add_test(tests, those_who_cannot_come_in_are_told_why_and_disturb_nobody);
    tcase_add_test(tests, the_menus_host_and_join_at_the_usual_socket);
    return suite_of("room", tests);
}
