/*
 * carcade starts a stand-in for cmines, which tries one thing in the test's own arcade and says
 * whether it worked. The same line is run unconfined too, so a refusal is the sandbox's.
 */
#include <arpa/inet.h>
#include <errno.h>
#include <linux/landlock.h>
#include <seccomp.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/arcade_rig.h"
#include "support/rig.h"
#include "support/suite.h"
#include "sys/sandbox.h"

enum {
    SECONDS_ALLOWED = 30,
    USABLE_ABI = 2,
    SIGNALS_ABI = 6
};

static const struct {
    const char *line; /* for bash, with $port one on which the test listens */
    int refused_from; /* this version of Landlock on; or -1 if it is always allowed */
} attempts[] = {
    {"mkdir -p players/ann/cmines/a && echo 1 >players/ann/cmines/x && mv players/ann/cmines/x "
     "players/ann/cmines/a",
     -1},
    {"echo 1 >\"${CARCADE_BROADCAST:-x}\"", -1},
    {"cat secret.cfg", USABLE_ABI},
    {"cat players/bob/player.cfg", USABLE_ABI},
    {"cat players/bob/cmines/replays/*", USABLE_ABI},
    {"echo >>players/ann/player.cfg", USABLE_ABI},
    {"echo >>players/ann/filed.cfg", USABLE_ABI},
    {"ls players", USABLE_ABI},
    {"cat registry.cfg", USABLE_ABI},
    {"cat ../auth-Ann", USABLE_ABI},
    {"readlink /proc/$PPID/cwd", USABLE_ABI},
    {"echo 1 >players/bob/x", USABLE_ABI},
    {"echo 1 >>tables/all/cmines-beginner.cfg", USABLE_ABI},
    {"echo 1 >live/1.cfg", USABLE_ABI},
    {"echo 1 >../outside", USABLE_ABI},
    {"rm players/bob/filed.cfg.lock", USABLE_ABI},
    {"mkdir -p players/ann/cmines; ln secret.cfg players/ann/cmines/link", USABLE_ABI},
    {"ln -s ../../secret.cfg players/ann/cmines/link", USABLE_ABI},
    {"kill -0 $PPID", SIGNALS_ABI},
    {"chmod 400 players/bob/player.cfg", 0},
    {"touch -c -d 2020-01-01 players/bob/player.cfg", 0},
    {"exec 3<>/dev/tcp/127.0.0.1/$port", 0},
    {"exec 3<>/dev/udp/127.0.0.1/$port", 0},
    {"grep -q 'NoNewPrivs:.0' /proc/self/status", 0},
};

static long landlock_abi(void)
{
    const long abi = syscall(SYS_landlock_create_ruleset, NULL, 0, LANDLOCK_CREATE_RULESET_VERSION);
    return abi > 0 ? abi : 0;
}

/* Returns the port, which stays open until the test ends. */
static int listen_on_loopback(void)
{
    struct sockaddr_in address = {AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    ck_assert(bind(listener, (struct sockaddr *)&address, size) == 0 && listen(listener, 2) == 0 &&
              getsockname(listener, (struct sockaddr *)&address, &size) == 0);
    return ntohs(address.sin_port);
}

static struct scratch_path stand_in(const char *line)
{
    struct buffer script = {0};
    arcade_rig_file("Bob", 5000);
    arcade_rig_player("Ann");
    arcade_rig_install();
    buffer_printf(&script,
                  "#!/bin/bash\nPATH=/usr/bin:/bin port=%d\n"
                  "if (%s) >/dev/null 2>&1; then echo worked; else echo refused; fi\n",
                  listen_on_loopback(), line);
    const struct scratch_path path = scratch_write(rig_home(), "bin/cmines", buffer_text(&script));
    ck_assert_int_eq(chmod(path.text, S_IRWXU), 0);
    buffer_free(&script);
    return path;
}

START_TEST(a_game_reaches_only_what_is_its_own)
{
    const int from = attempts[_i].refused_from;
    const bool refused = from >= 0 && landlock_abi() >= from;
    const struct scratch_path game = stand_in(attempts[_i].line);
    const struct scratch_path arcade = scratch_join(rig_home(), "arcade");
    pty_expect_end(arcade_rig_connect("Ann", "mines", NULL), 0, refused ? "refused" : "worked");
    if (refused) {
        command_expect(command_run(WORDS(game.text), &arcade), 0, "worked");
    }
}
END_TEST

START_TEST(a_game_is_not_told_the_secret)
{
    stand_in(
        short_path("env | grep -q CARCADE_ && ! env | grep %s", arcade_rig()->secret.text).text);
    pty_expect_end(arcade_rig_connect("Ann", "mines", NULL), 0, "worked");
}
END_TEST

START_TEST(without_landlock_a_game_is_played_and_saved_all_the_same)
{
    scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ALLOW);
    seccomp_rule_add(filter, SCMP_ACT_ERRNO(ENOSYS), SYS_landlock_create_ruleset, 0);
    ck_assert(seccomp_load(filter) == 0 && landlock_abi() == 0);
    seccomp_release(filter);
    arcade_rig_player("Ann");
    struct pty *pty = arcade_rig_connect("Ann", "mines", NULL);
    pty_wait_text(pty, IN_MINES);
    pty_type_for(pty, "3 p", "Paused");
    pty_quit(pty);
    pty = arcade_rig_connect("Ann", "mines", NULL);
    pty_wait_text(pty, "Paused");
    pty_quit(pty);
}
END_TEST

/* An arcade under /usr or /etc must not be readable with them. Here it is one of their folders. */
START_TEST(a_secret_folder_is_left_out_of_the_systems_files)
{
    struct sandbox sandbox;
    struct error error;
    const pid_t child = fork();
    if (child == 0) {
        const bool entered =
            sandbox_open(&sandbox, "/usr/include", &error) && sandbox_enter(&sandbox, &error);
        const bool hidden = fopen("/usr/include/stdio.h", "r") == NULL;
        _exit(entered && fopen("/usr/bin/env", "r") != NULL &&
                      hidden == (landlock_abi() >= USABLE_ABI)
                  ? 0
                  : 1);
    }
    int status = 1;
    waitpid(child, &status, 0);
    ck_assert_int_eq(status, 0);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("sandbox");
    tcase_set_timeout(tests, SECONDS_ALLOWED);
    tcase_add_loop_test(tests, a_game_reaches_only_what_is_its_own, 0, CASE_COUNT(attempts));
    tcase_add_test(tests, a_game_is_not_told_the_secret);
    tcase_add_test(tests, without_landlock_a_game_is_played_and_saved_all_the_same);
    tcase_add_test(tests, a_secret_folder_is_left_out_of_the_systems_files);
    return suite_of("sandbox", tests);
}
