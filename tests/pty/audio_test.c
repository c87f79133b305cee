/* Sound and music, with shell scripts on PATH standing in for the players. */
#include <glob.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "app/audio/sounds.h"
#include "base/buffer.h"
#include "support/player.h"
#include "support/suite.h"

#define SONG "-x; rm a.mp3"
#define SOUND_ON "sound = true;"
/* It notes the process that it leaves in the background, which ignores polite signals. */
#define STUBBORN "trap '' TERM HUP INT; sleep 60 & echo $! >pid; echo playing >>log; wait"

enum {
    TEXT_SIZE = 4096,
    WATCH_MILLISECONDS = 300,
    PATIENCE_MILLISECONDS = 10000,
    FEW_WAKEUPS = 10,
    DECIMAL = 10
};

static struct scratch_path home;

static void set_up(void)
{
    home = scratch_create();
    scratch_write(&home, "Music/" SONG, "");
    ck_assert_int_eq(mkdir(scratch_join(&home, "bin").text, S_IRWXU), 0);
}

static void tear_down(void)
{
    scratch_remove(&home);
}

static void install(const char *name, const char *body)
{
    struct buffer script = {0};
    buffer_printf(&script, "#!/bin/sh\nPATH='%s'\n%s\n", getenv("PATH"), body);
    const struct scratch_path bin = scratch_join(&home, "bin");
    ck_assert_int_eq(chmod(scratch_write(&bin, name, buffer_text(&script)).text, S_IRWXU), 0);
    buffer_free(&script);
}

/* `variable` is one more for the environment, or NULL. */
static struct pty *start(enum player_game game, const char *config, const char *variable)
{
    scratch_write(&home, "config/cmines/cmines.cfg", config);
    scratch_write(&home, "config/ctetris/ctetris.cfg", config);
    struct buffer temporary = {0};
    buffer_printf(&temporary, "TMPDIR=%s", home.text);
    const char *const *environment = WORDS("PATH=bin", buffer_text(&temporary), variable);
    struct pty *pty =
        player_open(game, (struct pty_options){.home = &home, .environment = environment});
    buffer_free(&temporary);
    return pty;
}

static void choose_from_menu(struct pty *pty, const char *item)
{
    pty_type(pty, "m");
    pty_click(pty, PTY_LEFT, pty_wait_text(pty, item));
    pty_settle(pty);
}

static void start_music(struct pty *pty)
{
    choose_from_menu(pty, "Start music");
    pty_click(pty, PTY_LEFT, pty_wait_text(pty, SONG));
}

struct contents {
    char text[TEXT_SIZE];
};

/* Empty if there is no such file. */
static struct contents contents_of(struct scratch_path path)
{
    struct contents contents = {""};
    FILE *file = fopen(path.text, "r");
    if (file != NULL) {
        contents.text[fread(contents.text, 1, TEXT_SIZE - 1, file)] = '\0';
        fclose(file);
    }
    return contents;
}

static bool log_holds(const struct pty *pty, const void *text)
{
    return strstr(contents_of(scratch_join(pty_home(pty), "log")).text, text) != NULL;
}

static void wait_for_log(struct pty *pty, const char *text)
{
    pty_wait(pty, log_holds, text, text);
}

static long player_pid(void)
{
    const long pid = strtol(contents_of(scratch_join(&home, "pid")).text, NULL, DECIMAL);
    ck_assert_int_gt(pid, 0);
    return pid;
}

/* `state` is a letter from /proc, or "" for a process that has gone and been reaped. */
static bool player_is(const struct pty *pty, const void *state)
{
    (void)pty;
    struct scratch_path path;
    snprintf(path.text, sizeof path.text, "/proc/%ld/stat", player_pid());
    const struct contents stat = contents_of(path);
    const char *name_end = strrchr(stat.text, ')');
    return *(const char *)state == (name_end != NULL ? name_end[2] : '\0');
}

static size_t sound_file_count(void)
{
    glob_t found = {0};
    glob(scratch_join(&home, "*.wav").text, 0, NULL, &found);
    const size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

/* A title ends with the same byte. */
static int bell_count(const struct pty *pty)
{
    int count = 0;
    for (const char *at = pty_output(pty); *at != '\0'; at++) {
        count += (*at == '\a') - (strncmp(at, "\033]", 2) == 0);
    }
    return count;
}

static const char *const sound_players[] = {"pw-play", "paplay", "aplay", "afplay"};

START_TEST(switching_sound_on_gives_the_first_player_a_wav)
{
    for (int i = _i; i < CASE_COUNT(sound_players); i++) {
        install(sound_players[i], "for f; do :; done; echo \"$0 $(head -c 4 \"$f\")\" >>log");
    }
    struct pty *pty = start(PLAYER_MINES, "", NULL);
    choose_from_menu(pty, "Sound");
    wait_for_log(pty, " RIFF");
    struct buffer expected = {0};
    buffer_printf(&expected, "bin/%s RIFF\n", sound_players[_i]);
    ck_assert(log_holds(pty, buffer_text(&expected)));
    buffer_free(&expected);
    ck_assert_int_eq(bell_count(pty), 0);
    pty_quit(pty);
}
END_TEST

static const struct {
    const char *config;
    const char *variable;
    int bells;
} quiet_cases[] = {
    {"", NULL, 0},
    {SOUND_ON, "PATH=nowhere", 1},
    {SOUND_ON, "SSH_TTY=/dev/pts/0", 1},
};

START_TEST(with_no_player_to_use_the_bell_marks_big_events_only)
{
    install("aplay", STUBBORN);
    struct pty *pty = start(PLAYER_TETRIS, quiet_cases[_i].config, quiet_cases[_i].variable);
    player_lose(pty, PLAYER_TETRIS);
    ck_assert_int_eq(bell_count(pty), quiet_cases[_i].bells);
    ck_assert_uint_eq(sound_file_count(), 0);
    pty_quit(pty);
}
END_TEST

START_TEST(a_configured_command_is_used_even_over_ssh)
{
    install("my player", "echo \"[$1]\" >>log");
    struct pty *pty =
        start(PLAYER_MINES, SOUND_ON "sound_command = \"'my player' '$a b'\";", "SSH_TTY=x");
    pty_type(pty, " ");
    wait_for_log(pty, "[$a b]");
    pty_quit(pty);
}
END_TEST

START_TEST(stuck_players_are_few_and_leave_no_files)
{
    install("aplay", STUBBORN);
    struct pty *pty = start(PLAYER_TETRIS, SOUND_ON, NULL);
    player_lose(pty, PLAYER_TETRIS);
    ck_assert_uint_ge(sound_file_count(), 2);
    ck_assert_uint_le(sound_file_count(), VOICE_LIMIT);
    pty_quit(pty);
    ck_assert_uint_eq(sound_file_count(), 0);
}
END_TEST

START_TEST(a_failing_sound_player_gets_one_message)
{
    install("aplay", "echo noise; echo noise >&2; echo noise >/dev/tty; exit 3");
    struct pty *pty = start(PLAYER_MINES, SOUND_ON, NULL);
    pty_type(pty, "f");
    pty_wait_text(pty, "aplay failed with status 3");
    pty_type(pty, "f");
    pty_wait_text_gone(pty, "aplay failed");
    ck_assert_uint_eq(sound_file_count(), 0);
    ck_assert(!pty_shows(pty, "aplay failed"));
    ck_assert_ptr_null(strstr(pty_output(pty), "noise"));
    pty_quit(pty);
}
END_TEST

START_TEST(the_player_gets_the_file_and_nothing_of_ours)
{
    install("mpv", "for f; do :; done; test -f \"$f\" && echo \"[${f##*/}]\" >>log\n"
                   "exec >>log; echo $(ls /proc/self/fd) $(readlink /proc/self/fd/[02])\n"
                   "grep SigIgn /proc/self/status; echo end; sleep 60");
    struct pty *pty = start(_i, "", NULL);
    start_music(pty);
    wait_for_log(pty, "end");
    /* Descriptor 3 is the folder that ls is reading. */
    ck_assert(log_holds(pty, "[" SONG "]\n0 1 2 3 /dev/null /dev/null\n"));
    ck_assert(log_holds(pty, "0000000\nend"));
    pty_quit(pty);
}
END_TEST

static struct pty *start_stubborn_music(void)
{
    install("ffplay", STUBBORN);
    struct pty *pty = start(PLAYER_MINES, "", NULL);
    start_music(pty);
    wait_for_log(pty, "playing");
    return pty;
}

START_TEST(music_waits_through_a_suspension_and_stops_on_request)
{
    struct pty *pty = start_stubborn_music();
    pty_type(pty, PRESS_CTRL_Z);
    pty_wait_stop(pty);
    pty_wait(pty, player_is, "T", "the player to stop");
    pty_foreground(pty);
    pty_wait(pty, player_is, "S", "the player to go on");
    choose_from_menu(pty, "Stop music");
    pty_wait(pty, player_is, "", "the player to end");
    ck_assert(!pty_shows(pty, "No music"));
    pty_quit(pty);
}
END_TEST

static const int endings[] = {SIGTERM, SIGHUP, SIGKILL, SIGABRT};

START_TEST(music_never_outlives_the_game)
{
    struct pty *pty = start_stubborn_music();
    struct pollfd player = {(int)syscall(SYS_pidfd_open, player_pid(), 0), POLLIN, 0};
    ck_assert_int_ge(player.fd, 0);
    pty_signal(pty, endings[_i]);
    ck_assert_int_eq(pty_wait_exit(pty), KILLED_BY(endings[_i]));
    ck_assert_msg(poll(&player, 1, PATIENCE_MILLISECONDS) == 1, "the player lives on");
    close(player.fd);
    pty_close(pty);
}
END_TEST

START_TEST(a_command_that_ends_is_started_again_without_haste)
{
    install("once", "echo again >>log");
    struct pty *pty = start(PLAYER_MINES, "music_command = \"once\";", NULL);
    start_music(pty);
    wait_for_log(pty, "again\n");
    ck_assert_int_le(pty_count_wakeups(pty, WATCH_MILLISECONDS), FEW_WAKEUPS);
    wait_for_log(pty, "again\nagain\n");
    pty_quit(pty);
}
END_TEST

static const struct {
    const char *config;
    const char *variable;
    const char *message;
} failures[] = {
    {"", "PATH=nowhere", "found no mpv, ffplay or play"},
    {"", NULL, "ffplay could not play the file"},
    {"music_command = \"absent\";", NULL, "absent is missing"},
};

START_TEST(music_that_cannot_play_is_explained_and_given_up)
{
    install("ffplay", "exit 0");
    struct pty *pty = start(PLAYER_MINES, failures[_i].config, failures[_i].variable);
    start_music(pty);
    pty_wait_text(pty, failures[_i].message);
    pty_type(pty, "m");
    pty_wait_text(pty, "Start music");
    ck_assert(!pty_shows(pty, "✓ Start music"));
    ck_assert(!pty_shows(pty, failures[_i].message));
    pty_quit(pty);
}
END_TEST

START_TEST(a_player_that_fails_gives_way_to_the_next)
{
    install("pw-play", "exit 1");
    install("paplay", "echo paplay >>log");
    struct pty *pty = start(PLAYER_MINES, "", NULL);
    choose_from_menu(pty, "Sound");
    wait_for_log(pty, "paplay");
    pty_settle(pty);
    ck_assert(!pty_shows(pty, "bell"));
    pty_quit(pty);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("audio");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, switching_sound_on_gives_the_first_player_a_wav, 0,
                        CASE_COUNT(sound_players));
    tcase_add_loop_test(tests, with_no_player_to_use_the_bell_marks_big_events_only, 0,
                        CASE_COUNT(quiet_cases));
    tcase_add_test(tests, a_configured_command_is_used_even_over_ssh);
    tcase_add_test(tests, stuck_players_are_few_and_leave_no_files);
    tcase_add_test(tests, a_failing_sound_player_gets_one_message);
    tcase_add_loop_test(tests, the_player_gets_the_file_and_nothing_of_ours, 0, PLAYER_GAME_COUNT);
    tcase_add_test(tests, music_waits_through_a_suspension_and_stops_on_request);
    tcase_add_loop_test(tests, music_never_outlives_the_game, 0, CASE_COUNT(endings));
    tcase_add_test(tests, a_command_that_ends_is_started_again_without_haste);
    tcase_add_loop_test(tests, music_that_cannot_play_is_explained_and_given_up, 0,
                        CASE_COUNT(failures));
    tcase_add_test(tests, a_player_that_fails_gives_way_to_the_next);
    return suite_of("audio", tests);
}
