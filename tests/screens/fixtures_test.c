/* Files of the first release are read whole and written back with nothing lost. */
#include <glob.h>
#include <string.h>

#include "mines/game.h"
#include "session/replay_file.h"
#include "store/config_items.h"
#include "store/record_file.h"
#include "support/rig.h"
#include "support/suite.h"
#include "sys/files.h"
#include "tetris/game.h"

static const struct {
    const struct game *game;
    const char *logs;
} games[] = {
    {&mines_game, FIXTURE_DIR "/cmines/*.log"},
    {&tetris_game, FIXTURE_DIR "/ctetris/*.log"},
};

static struct buffer read_whole(const char *path)
{
    struct buffer text = {0};
    struct error error;
    ck_assert_msg(file_read(path, LOG_SIZE_LIMIT, &text, &error), "%s", error.message);
    return text;
}

static void plant(const char *fixture, const char *name)
{
    struct buffer text = read_whole(fixture);
    scratch_write(rig_home(), name, buffer_text(&text));
    buffer_free(&text);
}

static void check_log(const struct game *game, const char *path)
{
    struct buffer text = read_whole(path);
    struct buffer written = {0};
    struct seat seat;
    struct error error;
    ck_assert_msg(
        replay_parse(game->rules, game->files->import, text.bytes, text.length, &seat, &error),
        "%s: %s", path, error.message);
    log_write(&seat.log, game->rules, &written);
    ck_assert_msg(strcmp(written.bytes, text.bytes) == 0, "%s changed", path);
    seat_free(&seat);

    text.bytes[strcspn(text.bytes, "\n") - 1] = '0' + LOG_VERSION + 1;
    ck_assert(
        !replay_parse(game->rules, game->files->import, text.bytes, text.length, &seat, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "needs a newer"));
    buffer_free(&written);
    buffer_free(&text);
}

START_TEST(every_log_plays_and_is_written_back_to_the_byte)
{
    glob_t logs;
    ck_assert_int_eq(glob(games[_i].logs, 0, NULL, &logs), 0);
    for (size_t i = 0; i < logs.gl_pathc; i++) {
        check_log(games[_i].game, logs.gl_pathv[i]);
    }
    globfree(&logs);
}
END_TEST

START_TEST(history_and_splits_outlast_a_rewrite)
{
    plant(FIXTURE_DIR "/ctetris/history-1.cfg", ".local/share/ctetris/records.cfg");
    const struct outcome elsewhere = {.key = {"classic", .ranking = RANKING_SCORE}};
    struct records records;
    struct error note;
    int place = NO_PLACE;
    ck_assert_int_eq(record_file_add("ctetris", &elsewhere, NULL, &place, &note), ATTEMPT_DONE);
    ck_assert(record_file_read("ctetris", &records, &note));
    ck_assert_uint_eq(records.count, 2);

    const struct record_table *table = &records.tables[0];
    struct buffer history = {0};
    history_write(&table->recent, &history);
    ck_assert_str_eq(buffer_text(&history), "won:61250 lost won:48125");
    ck_assert_str_eq(table->entries[0].replay, "20261225-120000-000000001-abcd.log");
    ck_assert_int_eq(table->entries[0].splits.count, 4);
    ck_assert_int_eq(table->entries[0].splits.at[0], 11900);
    ck_assert_int_eq(table->entries[0].splits.at[3], 48125);
    ck_assert_int_eq(table->entries[1].splits.count, 0);
    buffer_free(&history);
    records_free(&records);
}
END_TEST

START_TEST(what_the_menus_of_ctetris_changed_still_applies)
{
    plant(FIXTURE_DIR "/ctetris/remembered-1.cfg", ".local/state/ctetris/remembered.cfg");
    struct rig *rig = rig_open(&tetris_game, "", NULL);
    struct header items = config_items(&rig->config);
    ck_assert_pstr_eq(header_get(&items, "ghost"), "false");
    ck_assert_pstr_eq(header_get(&items, "das"), "90");
    ck_assert_pstr_eq(header_get(&items, "strength"), "3");
    ck_assert_pstr_eq(header_get(&items, "keys.left"), "j");
    ck_assert(seat_plays_preset(rig->seat, "sprint"));
    header_free(&items);
    rig_close(rig);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("fixtures");
    tcase_add_loop_test(tests, every_log_plays_and_is_written_back_to_the_byte, 0,
                        CASE_COUNT(games));
    tcase_add_test(tests, history_and_splits_outlast_a_rewrite);
    tcase_add_test(tests, what_the_menus_of_ctetris_changed_still_applies);
    return suite_of("fixtures", tests);
}
