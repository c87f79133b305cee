/* Whatever goes wrong on a result's way to the disk, the game is counted exactly once. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "mines/game.h"
#include "store/record_file.h"
#include "support/mines_rig.h"
#include "support/rig.h"
#include "support/suite.h"
#include "tetris/game.h"
#include "tetris/rules/match_replay.h"

/* One safe cell, so that the first click wins. */
#define SURE_WIN                                                                                   \
    "levels = ({ name = \"sure\"; width = 2; height = 2; mines = 3; }); level = \"sure\";"

enum fault {
    FAULT_KILL,
    FAULT_ONCE,      /* one step fails */
    FAULT_FULL_DISK, /* that step and all after it */
    FAULT_COUNT
};

enum {
    NO_STEP = -1,
    LEAST_STEPS = 6,
    YEAR = 365 * 24 * 60 * 60
};

/* The functions below take the C library's place in this program, and go by these. */
static enum fault fault;
static int steps_to_fault = NO_STEP;
static bool fault_came;
static time_t clock_shift;

static bool step_fails(void)
{
    if (steps_to_fault == NO_STEP || gettid() != getpid()) {
        return false;
    }
    if (steps_to_fault > 0) {
        steps_to_fault--;
        return false;
    }
    if (fault == FAULT_KILL) {
        kill(getpid(), SIGKILL);
    }
    fault_came = true;
    steps_to_fault = fault == FAULT_ONCE ? NO_STEP : 0;
    errno = ENOSPC;
    return true;
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved. */
ssize_t write(int descriptor, const void *bytes, size_t length)
{
    return step_fails() ? -1 : syscall(SYS_write, descriptor, bytes, length);
}

int fsync(int descriptor)
{
    return step_fails() ? -1 : (int)syscall(SYS_fsync, descriptor);
}

int rename(const char *from, const char *to)
{
    return step_fails() ? -1 : renameat(AT_FDCWD, from, AT_FDCWD, to);
}

int clock_gettime(clockid_t clock, struct timespec *time)
{
    const int result = (int)syscall(SYS_clock_gettime, clock, time);
    time->tv_sec += clock == CLOCK_REALTIME ? clock_shift : 0;
    return result;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

static struct record_table first_table(void)
{
    struct records records;
    struct error note;
    ck_assert(record_file_read("cmines", &records, &note));
    ck_assert_str_eq(note.message, "");
    const struct record_table table =
        records.count > 0 ? records.tables[0] : (struct record_table){0};
    records_free(&records);
    return table;
}

/* Returns whether the fault came before the program was done. */
static bool end_with_fault_at(int step, void (*end_game)(struct rig *rig))
{
    const pid_t child = fork();
    if (child == 0) {
        struct rig *rig = rig_open(&mines_game, "", NULL);
        rig_keys(rig, "Space");
        steps_to_fault = step;
        end_game(rig);
        app_end(&rig->app);
        _exit(fault_came ? EXIT_FAILURE : EXIT_SUCCESS);
    }
    int status = 0;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    return status != 0;
}

START_TEST(a_fault_at_any_step_loses_no_result_and_counts_none_twice)
{
    fault = (enum fault)_i;
    rig_home();
    int games = 0;
    for (bool came = true; came; games++) {
        came = end_with_fault_at(games, mines_rig_win);
        /* If the last move never reached the disk, the player is given it to make again. */
        struct rig *rig = rig_open(&mines_game, "", NULL);
        rig_resume(rig);
        if (rig->session->pause_wanted) {
            rig_keys(rig, "p");
            mines_rig_win(rig);
        }
        rig_close(rig);
        rig_close(rig_open(&mines_game, "", NULL));
        const struct record_table table = first_table();
        ck_assert_msg(table.played == games + 1 && table.won == games + 1,
                      "played %d, won %d after a fault at step %d", table.played, table.won, games);
        ck_assert_uint_eq(stored_count("cmines", SHELF_REPLAYS), (size_t)games + 1);
        ck_assert_uint_eq(
            stored_count("cmines", SHELF_PENDING) + stored_count("cmines", SHELF_UNFINISHED), 0);
    }
    ck_assert_int_ge(games, LEAST_STEPS);
}
END_TEST

START_TEST(a_full_disk_is_named_first_and_again_at_the_end)
{
    struct rig *rig = rig_open(&mines_game, "", SURE_WIN);
    fault = FAULT_FULL_DISK;
    steps_to_fault = 0;
    rig_keys(rig, "f");
    assert_shows(rig, "Games are not saved: No space left on device (/");
    assert_shows(rig, "q quit");
    steps_to_fault = NO_STEP;
    rig_keys(rig, "Right");
    assert_lacks(rig, "not saved");

    steps_to_fault = 0;
    rig_keys(rig, "Space");
    struct buffer unstored = {0};
    app_end(&rig->app);
    app_close(&rig->app, &unstored);
    steps_to_fault = NO_STEP;
    ck_assert_ptr_nonnull(
        strstr(buffer_text(&unstored), "cmines: Games are not saved: No space left"));
    buffer_free(&unstored);
    rig_free(rig);
}
END_TEST

static void win(void)
{
    struct rig *rig = rig_open(&mines_game, "", SURE_WIN);
    rig_keys(rig, "Space");
    rig_close(rig);
}

static const int years_wrong[] = {-100, -1, 200};

START_TEST(a_wrong_clock_damages_no_record_and_costs_no_replay)
{
    win();
    clock_shift = (time_t)years_wrong[_i] * YEAR;
    win();
    const struct record_table table = first_table();
    ck_assert_int_eq(table.played, 2);
    struct saved_games latest = {0};
    archive_list_latest("cmines", SHELF_REPLAYS, 1, &latest);
    ck_assert_str_eq(latest.items[0].name, table.entries[1].replay);
    saved_games_free(&latest);
}
END_TEST

START_TEST(the_game_left_last_is_resumed_whatever_the_clock_says)
{
    static const char *const levels[] = {"--level beginner", "--level expert"};
    for (int i = 0; i < CASE_COUNT(levels); i++) {
        struct rig *rig = rig_open(&mines_game, levels[i], NULL);
        rig_keys(rig, "f");
        rig_close(rig);
        clock_shift -= YEAR;
    }
    struct rig *rig = rig_open(&mines_game, "", NULL);
    rig_resume(rig);
    ck_assert(rig->session->pause_wanted && seat_plays_preset(rig->seat, "expert"));
    rig_close(rig);
}
END_TEST

START_TEST(a_save_stops_growing_where_it_could_not_be_read_back)
{
    struct rig *rig = rig_open(&mines_game, "", NULL);
    rig_keys(rig, "f");
    struct live_log *live = &rig->app.saves.current.live;
    live->length = LOG_SIZE_LIMIT - 1;
    rig_keys(rig, "f");
    assert_shows(rig, "Games are not saved: the game has grown past");
    struct stat status;
    ck_assert_int_eq(stat(live->path, &status), 0);
    ck_assert_int_le(status.st_size, LOG_SIZE_LIMIT);
    rig_close(rig);
}
END_TEST

START_TEST(a_match_that_is_killed_has_its_replay)
{
    rig_home();
    const pid_t child = fork();
    if (child == 0) {
        struct rig *rig = rig_open(&tetris_game, "--mode versus --strength 1", NULL);
        rig_keys(rig, "Enter");
        rig_wait(rig, 4 * MILLIS_PER_SECOND);
        rig_keys(rig, "Space");
        rig_wait(rig, 2 * MILLIS_PER_SECOND);
        kill(getpid(), SIGKILL);
    }
    ck_assert_int_eq(waitpid(child, NULL, 0), child);
    rig_close(rig_open(&tetris_game, "", NULL));
    struct saved_games replays = {0};
    struct seat replay;
    struct error error;
    archive_list("ctetris", SHELF_REPLAYS, &replays);
    ck_assert_uint_eq(replays.count, 1);
    ck_assert_msg(saved_game_load(&replays.items[0], tetris_game.rules, &replay, &error), "%s",
                  error.message);
    ck_assert_int_eq(match_replay_tally(match_replay_of(&replay), SIDE_OWN).pieces, 1);
    seat_free(&replay);
    saved_games_free(&replays);
}
END_TEST

static void give_up(struct rig *rig)
{
    rig_keys(rig, "n");
}

START_TEST(a_game_that_is_given_up_is_counted_or_comes_back_and_never_both)
{
    fault = (enum fault)_i;
    rig_home();
    int games = 0;
    for (bool came = true; came; games++) {
        came = end_with_fault_at(games, give_up);
        struct rig *rig = rig_open(&mines_game, "", NULL);
        rig_resume(rig);
        const bool came_back = rig->session->pause_wanted;
        ck_assert_int_eq(first_table().played + came_back, games + 1);
        give_up(rig);
        rig_close(rig);
    }
    ck_assert_int_ge(games, LEAST_STEPS);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("faults");
    tcase_add_loop_test(tests, a_fault_at_any_step_loses_no_result_and_counts_none_twice, 0,
                        FAULT_COUNT);
    tcase_add_test(tests, a_full_disk_is_named_first_and_again_at_the_end);
    tcase_add_loop_test(tests, a_wrong_clock_damages_no_record_and_costs_no_replay, 0,
                        CASE_COUNT(years_wrong));
    tcase_add_test(tests, the_game_left_last_is_resumed_whatever_the_clock_says);
    tcase_add_test(tests, a_save_stops_growing_where_it_could_not_be_read_back);
    tcase_add_test(tests, a_match_that_is_killed_has_its_replay);
    tcase_add_loop_test(tests, a_game_that_is_given_up_is_counted_or_comes_back_and_never_both, 0,
                        FAULT_COUNT);
    return suite_of("faults", tests);
}
