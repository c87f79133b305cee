/* However a real process ends, the next one has its game. */
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/player.h"
#include "support/suite.h"

enum ending {
    BY_QUIT,
    BY_CTRL_C,
    BY_TERM,
    BY_HANG_UP,
    BY_CLOSED_TERMINAL,
    BY_KILL,
    ENDING_COUNT
};

static struct scratch_path home;

static void make_home(void)
{
    home = scratch_create();
}

static void remove_home(void)
{
    scratch_remove(&home);
}

static size_t count_files(const char *folder)
{
    char pattern[NAME_MAX];
    snprintf(pattern, sizeof pattern, "data/*/%s/*", folder);
    glob_t found = {0};
    glob(scratch_join(&home, pattern).text, 0, NULL, &found);
    const size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

static struct pty *start_plain(enum player_game game)
{
    return pty_start(&(struct pty_options){.words = WORDS(player_program(game)), .home = &home});
}

static struct pty *begin(enum player_game game)
{
    return player_begin(game, (struct pty_options){.home = &home});
}

static void end(struct pty *pty, enum ending ending)
{
    static const int signals[] = {[BY_TERM] = SIGTERM, [BY_HANG_UP] = SIGHUP, [BY_KILL] = SIGKILL};
    if (ending == BY_QUIT || ending == BY_CTRL_C) {
        pty_type(pty, ending == BY_QUIT ? "q" : PRESS_CTRL_C);
    } else if (ending == BY_CLOSED_TERMINAL) {
        pty_hang_up(pty);
    } else {
        pty_signal(pty, signals[ending]);
    }
    pty_wait_exit(pty);
    pty_close(pty);
}

/* The state after these keys is always the same, but for the clock. */
static void play_on(struct pty *pty, enum player_game game)
{
    pty_type(pty, game == PLAYER_MINES ? "\tf" : "c" PRESS_LEFT " ");
    pty_settle(pty);
}

START_TEST(every_ending_leaves_the_game_to_be_resumed)
{
    const enum player_game game = _i % PLAYER_GAME_COUNT;
    struct pty *pty = begin(game);
    play_on(pty, game);
    char *before = emulator_text(pty_screen(pty));
    end(pty, _i / PLAYER_GAME_COUNT);

    pty = start_plain(game);
    pty_wait_text(pty, "Paused");
    pty_type(pty, " ");
    pty_wait_text_gone(pty, "Paused");
    char *after = emulator_text(pty_screen(pty));
    ck_assert_str_eq(after, before);
    pty_quit(pty);
    ck_assert_uint_eq(count_files("unfinished"), 1);
    ck_assert_uint_eq(count_files("replays"), 0);
    free(before);
    free(after);
}
END_TEST

START_TEST(only_flags_that_choose_no_game_resume)
{
    pty_quit(begin(_i));
    struct pty *pty = player_open(_i, (struct pty_options){.home = &home});
    pty_assert(pty, !pty_shows(pty, "Paused"), "a new game");
    pty_quit(pty);
    ck_assert_uint_eq(count_files("unfinished"), 1);

    pty = pty_start(&(struct pty_options){
        .words = WORDS(player_program(_i), "--ascii", "--lang", "en", "--config", "/dev/null"),
        .home = &home});
    pty_wait_text(pty, "Paused");
    pty_quit(pty);
}
END_TEST

START_TEST(two_copies_never_share_a_game)
{
    pty_quit(begin(_i));
    struct pty *first = start_plain(_i);
    pty_wait_text(first, "Paused");
    struct pty *second = start_plain(_i);
    pty_wait_text(second, "quit");
    pty_assert(second, !pty_shows(second, "Paused"), "a new game");
    pty_type(second, "\033[18~");
    pty_wait_text(second, "unfinished");
    pty_type(second, "\r");
    pty_wait_text(second, "has taken this game");
    pty_type(second, "\t\r");
    pty_wait_text_gone(second, "unfinished");
    pty_type(second, " ");
    pty_settle(second);
    pty_quit(second);
    pty_quit(first);
    ck_assert_uint_eq(count_files("unfinished"), 2);
}
END_TEST

START_TEST(a_game_that_ended_is_only_a_replay)
{
    struct pty *pty = begin(_i);
    player_lose(pty, _i);
    end(pty, BY_KILL);
    ck_assert_uint_eq(count_files("unfinished"), 0);
    ck_assert_uint_eq(count_files("replays"), 1);
}
END_TEST

START_TEST(an_unwritable_folder_gives_one_warning)
{
    scratch_write(&home, "data", "a file where a folder should be");
    struct pty *pty = begin(_i);
    pty_wait_text(pty, "not saved");
    player_lose(pty, _i);
    pty_assert(pty, !pty_shows(pty, "Not recorded"), "no second warning");
    pty_quit(pty);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("resume");
    tcase_add_checked_fixture(tests, make_home, remove_home);
    tcase_add_loop_test(tests, every_ending_leaves_the_game_to_be_resumed, 0,
                        ENDING_COUNT * PLAYER_GAME_COUNT);
    tcase_add_loop_test(tests, only_flags_that_choose_no_game_resume, 0, PLAYER_GAME_COUNT);
    tcase_add_loop_test(tests, two_copies_never_share_a_game, 0, PLAYER_GAME_COUNT);
    tcase_add_loop_test(tests, a_game_that_ended_is_only_a_replay, 0, PLAYER_GAME_COUNT);
    tcase_add_loop_test(tests, an_unwritable_folder_gives_one_warning, 0, PLAYER_GAME_COUNT);
    return suite_of("resume", tests);
}
