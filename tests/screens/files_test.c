/* No file is touched between a key and its frame, and a busy lock holds nothing up. */
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "app/frame.h"
#include "app/input.h"
#include "base/lines.h"
#include "base/memory.h"
#include "mines/game.h"
#include "store/record_file.h"
#include "support/rig.h"
#include "support/suite.h"
#include "sys/files.h"
#include "sys/paths.h"
#include "tetris/game.h"

/* One safe cell, so that the first click wins. */
#define SURE_WIN                                                                                   \
    "levels = ({ name = \"sure\"; width = 2; height = 2; mines = 3; }); level = \"sure\";"
#define RECORDS ".local/share/cmines/records.cfg"
#define REMEMBERED ".local/state/ctetris/remembered.cfg"

enum {
    EVENTS_SIZE = 4096,
    LONG_WHILE = 20 * LOCK_RETRY
};

static void watch_folder(int watcher, enum place place, const char *program, const char *name)
{
    struct error error;
    char *folder = path_in(place, program, name);
    char *inside = path_join(folder, "file");
    ck_assert(path_make_parents(inside, &error));
    ck_assert_int_ge(inotify_add_watch(watcher, folder, IN_ALL_EVENTS), 0);
    free(inside);
    free(folder);
}

static int watch_files(const char *program)
{
    const int watcher = inotify_init1(IN_NONBLOCK);
    ck_assert_int_ge(inotify_add_watch(watcher, rig_home()->text, IN_ALL_EVENTS), 0);
    watch_folder(watcher, PLACE_STATE, program, "");
    watch_folder(watcher, PLACE_DATA, program, "");
    watch_folder(watcher, PLACE_DATA, program, "unfinished");
    watch_folder(watcher, PLACE_DATA, program, "replays");
    return watcher;
}

/* Whether a file has been opened, changed or moved since the last call. */
static bool was_touched(int watcher)
{
    char events[EVENTS_SIZE];
    bool touched = false;
    while (read(watcher, events, sizeof events) > 0) {
        touched = true;
    }
    return touched;
}

/* Each ends with a key that needs a file, and leaves `shown` on the screen. */
static const struct {
    const struct game *game;
    const char *config;
    const char *keys;
    const char *shown;
} scripts[] = {
    {&mines_game, SURE_WIN, "Space", "A new best"},
    {&mines_game, SURE_WIN, "Space Z Enter", ">  1  Z"},
    {&mines_game, SURE_WIN, "Space Enter Tab Tab Enter", "take over"},
    {&mines_game, SURE_WIN, "Space Enter Tab Tab Tab Tab Enter Tab Enter",
     "The old records are in"},
    {&mines_game, "level = \"expert\";", "Space n", "The first cell is always safe"},
    {&mines_game, "level = \"expert\";", "Space f f n F7 Enter", "take over"},
    {&mines_game, "level = \"expert\";", "Space f f n F7 Delete Tab Enter", "No games yet"},
    {&mines_game, "level = \"expert\";", "Space f f n Space F7 Down Enter Space Home t F7 Enter",
     "Paused"},
    {&mines_game, "keys = { music_start = \"w\"; };", "w", "No audio files"},
    {&tetris_game, NULL, "Down Down", "▶ Sprint"},
    {&tetris_game, "mode = \"sprint\";", "Enter r F6", "Statistics"},
};

START_TEST(files_wait_for_the_frame)
{
    struct rig *rig = rig_open(scripts[_i].game, "", scripts[_i].config);
    scratch_write(rig_home(), ".local/share/ctetris/records.cfg", "version = 1;");
    const int watcher = watch_files(scripts[_i].game->spec->program);
    char *keys = string_copy(scripts[_i].keys);
    bool touched_afterwards = false;
    for (char *rest = keys; *rest != '\0';) {
        const char *name = word_next(&rest);
        const struct event event = rig_key_event(name);
        syncer_drain(rig->app.saves.syncer);
        was_touched(watcher);
        input_handle(&rig->app, &event);
        frame_draw(&rig->app, &rig->canvas);
        ck_assert_msg(!was_touched(watcher), "%s touched a file", name);
        rig_settle(rig);
        touched_afterwards = was_touched(watcher);
        rig_wait(rig, LATE_INPUT_TIME);
    }
    ck_assert(touched_afterwards);
    assert_shows(rig, scripts[_i].shown);
    free(keys);
    close(watcher);
    rig_close(rig);
}
END_TEST

static int hold_lock(const char *name)
{
    int lock = -1;
    struct error error;
    ck_assert_int_eq(file_lock(scratch_join(rig_home(), name).text, &lock, &error), ATTEMPT_DONE);
    return lock;
}

static int games_played(void)
{
    struct records records;
    struct error note;
    ck_assert(record_file_read("cmines", &records, &note));
    const int played = records.count > 0 ? records.tables[0].played : 0;
    records_free(&records);
    return played;
}

START_TEST(settings_are_stored_when_the_lock_is_free)
{
    struct rig *rig = rig_open(&tetris_game, "", NULL);
    const int lock = hold_lock(REMEMBERED);
    rig_keys(rig, "Down");
    assert_shows(rig, "▶ Marathon");
    rig_wait(rig, LONG_WHILE);
    assert_lacks(rig, "not saved");
    ck_assert(!file_exists(scratch_join(rig_home(), REMEMBERED).text));
    close(lock);
    rig_wait(rig, LOCK_RETRY);
    ck_assert(file_exists(scratch_join(rig_home(), REMEMBERED).text));
    ck_assert_int_eq(app_deadline(&rig->app), NEVER);
    rig_close(rig);
}
END_TEST

START_TEST(a_win_is_counted_when_the_lock_is_free)
{
    struct rig *rig = rig_open(&mines_game, "", SURE_WIN);
    const int lock = hold_lock(RECORDS);
    rig_keys(rig, "Space");
    rig_wait(rig, LONG_WHILE);
    assert_shows(rig, "You won in");
    ck_assert_int_eq(games_played(), 0);
    close(lock);
    rig_wait(rig, LONG_WHILE);
    assert_shows(rig, "A new best");
    ck_assert_int_eq(games_played(), 1);
    rig_close(rig);
}
END_TEST

START_TEST(a_late_result_does_not_interrupt_the_next_game)
{
    struct rig *rig = rig_open(&mines_game, "", SURE_WIN);
    const int lock = hold_lock(RECORDS);
    rig_keys(rig, "Space n Space n");
    close(lock);
    rig_wait(rig, LOCK_RETRY);
    assert_lacks(rig, "A new best");
    assert_shows(rig, "Place 2 in the hall of fame");
    ck_assert_int_eq(games_played(), 2);
    rig_close(rig);
}
END_TEST

START_TEST(quitting_files_a_result_that_was_waiting)
{
    struct rig *rig = rig_open(&mines_game, "", SURE_WIN);
    const int lock = hold_lock(RECORDS);
    rig_keys(rig, "Space");
    close(lock);
    rig_close(rig);
    ck_assert_int_eq(games_played(), 1);
}
END_TEST

START_TEST(a_reset_waits_for_the_lock_and_can_be_cancelled)
{
    const bool cancelled = _i == 1;
    struct rig *rig = rig_open(&mines_game, "", SURE_WIN);
    rig_keys(rig, "Space Escape F4");
    const int lock = hold_lock(RECORDS);
    rig_click_text(rig, "Reset");
    rig_click_text(rig, "All tables");
    assert_shows(rig, "another copy");
    rig_keys(rig, cancelled ? "Escape" : "");
    close(lock);
    rig_wait(rig, LOCK_RETRY);
    ck_assert_int_eq(games_played(), cancelled ? 1 : 0);
    rig_close(rig);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("files");
    tcase_add_loop_test(tests, files_wait_for_the_frame, 0, CASE_COUNT(scripts));
    tcase_add_test(tests, settings_are_stored_when_the_lock_is_free);
    tcase_add_test(tests, a_win_is_counted_when_the_lock_is_free);
    tcase_add_test(tests, a_late_result_does_not_interrupt_the_next_game);
    tcase_add_test(tests, quitting_files_a_result_that_was_waiting);
    tcase_add_loop_test(tests, a_reset_waits_for_the_lock_and_can_be_cancelled, 0, 2);
    return suite_of("files", tests);
}
