/* Saving and resuming under a fake clock, damaged files, pruning and the Games screen. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/number.h"
#include "mines/game.h"
#include "screens/games.h"
#include "store/game_index.h"
#include "store/record_file.h"
#include "support/rig.h"
#include "support/suite.h"
#include "sys/files.h"
#include "sys/paths.h"
#include "tetris/game.h"
#include "tetris/rules/rules.h"

enum {
    A_WHILE = 1234,
    NUL_COUNT = 40,
    GAME_COUNT = 2
};

static const struct game *const games[GAME_COUNT] = {&mines_game, &tetris_game};
static const struct saved_game planted = {SHELF_UNFINISHED, "planted.log", 0};

/* With no arguments it resumes, as a plain start does. */
static struct rig *start(const struct game *game, const char *arguments)
{
    struct rig *rig = rig_open(game, arguments, NULL);
    if (arguments[0] == '\0') {
        rig_resume(rig);
    }
    rig_wait(rig, 1);
    return rig;
}

static size_t count_games(const struct game *game, enum shelf shelf)
{
    struct saved_games list = {0};
    archive_list(game->rules->name, shelf, &list);
    const size_t count = list.count;
    saved_games_free(&list);
    return count;
}

static int count_played(const struct game *game)
{
    struct records records;
    struct error note;
    ck_assert(record_file_read(game->rules->name, &records, &note));
    const int played = records.count > 0 ? records.tables[0].played : 0;
    records_free(&records);
    return played;
}

static struct buffer read_fixture(const struct game *game, const char *name)
{
    char path[PATH_MAX];
    struct buffer text = {0};
    struct error error;
    snprintf(path, sizeof path, "tests/fixtures/%s/%s", game->rules->name, name);
    ck_assert_msg(file_read(path, LOG_SIZE_LIMIT, &text, &error), "%s", error.message);
    return text;
}

static void plant(const struct game *game, const struct saved_game *where, const char *bytes,
                  size_t length)
{
    struct error error;
    rig_home();
    char *path = archive_path(game->rules->name, where);
    ck_assert(path_make_parents(path, &error));
    FILE *file = fopen(path, "w");
    ck_assert_ptr_nonnull(file);
    ck_assert_uint_eq(fwrite(bytes, 1, length, file), length);
    ck_assert_int_eq(fclose(file), 0);
    free(path);
}

static void plant_fixture(const struct game *game, const struct saved_game *where, const char *name)
{
    struct buffer text = read_fixture(game, name);
    plant(game, where, text.bytes, text.length);
    buffer_free(&text);
}

static uint32_t digest_of(const struct rig *rig)
{
    const struct seat *seat = rig->seat;
    return seat->rules->digest(seat->state);
}

START_TEST(a_game_comes_back_with_its_clock_its_rank_and_its_level)
{
    const char *preset = _i == 0 ? "expert" : "marathon";
    struct rig *rig = start(games[_i], _i == 0 ? "--level expert" : "--mode marathon");
    rig_keys(rig, "Space");
    rig_wait(rig, (millis)A_WHILE * 4);
    const millis time = seat_summary(rig->seat).time;
    const uint32_t digest = digest_of(rig);
    ck_assert_int_gt(time, 0);
    rig_close(rig);
    rig_close(start(games[_i], _i == 0 ? "--level beginner" : "--mode classic"));

    rig = start(games[_i], "");
    rig_wait(rig, A_WHILE);
    assert_shows(rig, "Paused");
    ck_assert_int_eq(seat_summary(rig->seat).time, time);
    ck_assert_uint_eq(digest_of(rig), digest);
    ck_assert(seat_is_ranked(rig->seat));
    ck_assert_int_eq(count_played(games[_i]), 0);

    rig_act(rig, ACTION_NEW);
    ck_assert(seat_plays_preset(rig->seat, preset));
    rig_close(rig);
    ck_assert_int_eq(count_played(games[_i]), 1);
    ck_assert_uint_eq(count_games(games[_i], SHELF_UNFINISHED), 0);
    ck_assert_uint_eq(count_games(games[_i], SHELF_REPLAYS), 1);
}
END_TEST

START_TEST(the_file_follows_an_undo)
{
    struct rig *rig = start(&tetris_game, "--mode practice");
    rig_keys(rig, "Space Space Left Space");
    rig_settle(rig);
    ck_assert_uint_gt(rig->seat->log.count, 2);
    seat_rewind(rig->seat, 2);
    rig_settle(rig);
    rig_keys(rig, "Right Space");
    const uint32_t digest = digest_of(rig);
    rig_close(rig);
    ck_assert_uint_eq(count_games(&tetris_game, SHELF_UNFINISHED), 1);

    rig = start(&tetris_game, "");
    ck_assert_uint_eq(digest_of(rig), digest);
    rig_close(rig);
}
END_TEST

static void assert_torn_log_has(const struct game *game, const struct buffer *torn, size_t moves)
{
    struct live_log live;
    struct seat seat;
    struct error error;
    plant(game, &planted, torn->bytes, torn->length);
    ck_assert_msg(live_log_take(&live, &planted, game->rules, &seat, &error) == RESUME_DONE, "%s",
                  error.message);
    ck_assert_uint_eq(seat.log.count, moves);
    live_log_release(&live, game->rules->name);
    seat_free(&seat);

    struct buffer mended = {0};
    char *path = archive_path(game->rules->name, &planted);
    ck_assert(file_read(path, LOG_SIZE_LIMIT, &mended, &error));
    ck_assert_int_eq(mended.bytes[mended.length - 1], '\n');
    buffer_free(&mended);
    free(path);
}

START_TEST(a_log_torn_at_any_byte_keeps_its_whole_lines)
{
    static const char nuls[NUL_COUNT];
    struct buffer text = read_fixture(games[_i], "unfinished-1.log");
    size_t moves = 0;
    const size_t first =
        (size_t)(strstr(text.bytes, "\nmoves\n") - text.bytes) + strlen("\nmoves\n");
    for (size_t cut = first; cut <= text.length; cut++) {
        struct buffer torn = {0};
        moves += cut > first && text.bytes[cut - 1] == '\n';
        buffer_append(&torn, text.bytes, cut);
        assert_torn_log_has(games[_i], &torn, moves);
        buffer_append(&torn, nuls, sizeof nuls);
        assert_torn_log_has(games[_i], &torn, moves);
        buffer_free(&torn);
    }
    ck_assert_uint_gt(moves, 2);
    buffer_free(&text);
}
END_TEST

START_TEST(a_damaged_game_is_moved_aside_and_a_newer_one_left)
{
    static const char newer[] = "cmines log 99\nwho knows\n";
    static const char damaged[] = "cmines log 1\nmoves\nnonsense\n";
    plant(&mines_game, &(struct saved_game){SHELF_UNFINISHED, "new.log", 0}, newer, strlen(newer));
    plant(&mines_game, &planted, damaged, strlen(damaged));
    struct rig *rig = start(&mines_game, "");
    assert_shows(rig, "A damaged game was moved");
    rig_close(rig);
    const struct scratch_path folder = scratch_join(rig_home(), ".local/share/cmines/unfinished");
    ck_assert(file_exists(scratch_join(&folder, "planted.log.damaged").text));
    ck_assert(file_exists(scratch_join(&folder, "new.log").text));
}
END_TEST

START_TEST(a_game_that_ended_in_a_crash_is_shelved_once)
{
    plant_fixture(&mines_game, &planted, "won-1.log");
    rig_close(start(&mines_game, ""));
    rig_close(start(&mines_game, ""));
    ck_assert_uint_eq(count_games(&mines_game, SHELF_UNFINISHED), 0);
    ck_assert_uint_eq(count_games(&mines_game, SHELF_REPLAYS), 1);
}
END_TEST

START_TEST(the_list_swaps_games_without_losing_either)
{
    plant_fixture(games[_i], &planted, "unfinished-1.log");
    struct rig *rig = start(games[_i], _i == 0 ? "--level expert" : "--mode classic");
    rig_keys(rig, "Space F7");
    assert_shows(rig, "in play");
    rig_click_text(rig, "unfinished");
    assert_shows(rig, "Paused");
    syncer_drain(rig->app.saves.syncer); /* the file of format 1 makes way for one of format 2 */
    ck_assert_uint_eq(count_games(games[_i], SHELF_UNFINISHED), 2);
    ck_assert_int_eq(count_played(games[_i]), 0);

    rig_keys(rig, "F7");
    rig_click_text(rig, "Delete");
    rig_click_text(rig, "unfinished");
    assert_shows(rig, "for good?");
    rig_keys(rig, "Right Enter");
    assert_lacks(rig, "unfinished");
    ck_assert_uint_eq(count_games(games[_i], SHELF_UNFINISHED), 1);
    rig_close(rig);
}
END_TEST

static void plant_replays(int count)
{
    for (int i = 0; i < count; i++) {
        struct saved_game replay = {.shelf = SHELF_REPLAYS};
        snprintf(replay.name, sizeof replay.name, "1999-%02d.log", i);
        plant_fixture(&mines_game, &replay, i == 0 ? "won-1.log" : "lost-1.log");
    }
}

START_TEST(the_list_turns_pages)
{
    plant_replays(GAMES_PER_PAGE + 1);
    struct rig *rig = start(&mines_game, "");
    rig_keys(rig, "F7");
    assert_lacks(rig, "won");
    rig_click_text(rig, "Older");
    assert_shows(rig, "won");
    rig_keys(rig, "Home");
    assert_shows(rig, "History 1/2");
    rig_keys(rig, "End Delete Right Enter");
    assert_lacks(rig, "won");
    assert_shows(rig, "lost");
    rig_close(rig);
}
END_TEST

START_TEST(a_record_opens_its_replay)
{
    struct rig *rig = start(&tetris_game, "--mode classic");
    while (!phase_is_over(seat_summary(rig->seat).phase)) {
        rig_keys(rig, "Space");
        rig_wait(rig, A_WHILE);
    }
    rig_wait(rig, A_WHILE);
    rig_keys(rig, "Enter");
    screens_close_all(&rig->session->screens);
    rig_wait(rig, 1);
    rig_act(rig, ACTION_RECORDS);
    rig_wait(rig, A_WHILE);
    rig_click_text(rig, ">  1");
    ck_assert_int_eq(rig->session->screens.count, 2);
    rig_close(rig);
}
END_TEST

START_TEST(the_latest_of_a_long_shelf_are_the_start_of_the_whole)
{
    enum {
        GAMES = 700,
        STRIDE = 58
    };
    for (int i = 0; i < GAMES; i++) {
        char name[PATH_MAX];
        snprintf(name, sizeof name, ".local/share/cmines/replays/%03d.log",
                 i * STRIDE % (GAMES + 1));
        scratch_write(rig_home(), name, "");
    }
    struct saved_games whole = {0};
    archive_list("cmines", SHELF_REPLAYS, &whole);
    ck_assert_uint_eq(whole.count, GAMES);
    ck_assert_uint_eq(stored_count("cmines", SHELF_REPLAYS), GAMES);
    for (int count = 1; count < GAMES + STRIDE; count += STRIDE) {
        struct saved_games part = {0};
        archive_list_latest("cmines", SHELF_REPLAYS, (size_t)count, &part);
        ck_assert_int_eq((int)part.count, min_int(count, GAMES));
        for (size_t i = 0; i < part.count; i++) {
            ck_assert_str_eq(part.items[i].name, whole.items[i].name);
        }
        saved_games_free(&part);
    }
    saved_games_free(&whole);
}
END_TEST

START_TEST(an_unfinished_game_beyond_the_limit_becomes_a_replay_unless_it_is_in_play)
{
    plant_fixture(&mines_game, &planted, "unfinished-1.log");
    struct rig *rig = start(&mines_game, "");
    syncer_drain(rig->app.saves.syncer);
    live_logs_prune("cmines", 0);
    ck_assert_uint_eq(count_games(&mines_game, SHELF_UNFINISHED), 1);
    rig_close(rig);
    live_logs_prune("cmines", 0);
    ck_assert_uint_eq(count_games(&mines_game, SHELF_REPLAYS), 1);
}
END_TEST

START_TEST(a_resumed_fumen_is_retried_from_its_position)
{
    struct rig *rig = start(&tetris_game, "--fumen v115@9gF8DeF8DeF8DeF8NeAgH");
    const struct well given = tetris_of(rig->seat)->well;
    rig_keys(rig, "Space");
    rig_close(rig);
    rig = start(&tetris_game, "");
    ck_assert_int_eq(tetris_of(rig->seat)->tally.pieces, 1);
    rig_keys(rig, "r");
    ck_assert_mem_eq(tetris_of(rig->seat)->well.blocks, given.blocks, sizeof given.blocks);
    rig_close(rig);
}
END_TEST

START_TEST(the_next_record_clears_away_a_write_that_was_killed)
{
    const struct scratch_path stray =
        scratch_write(rig_home(), ".local/share/cmines/records.cfg.new.tmp", "vers");
    struct rig *rig = start(&mines_game, "--level expert");
    rig_keys(rig, "Space n");
    ck_assert_int_eq(count_played(&mines_game), 1);
    ck_assert(!file_exists(stray.text));
    rig_close(rig);
}
END_TEST

START_TEST(the_list_sorts_and_filters_and_hides_false_starts)
{
    plant_replays(200);
    struct rig *rig = start(&mines_game, "--level expert");
    rig_keys(rig, "Space n F7");
    assert_lacks(rig, "given up");
    assert_lacks(rig, "won");
    rig_keys(rig, "Up Right Right");
    rig_wait(rig, 100);
    assert_shows(rig, "Best first");
    assert_shows(rig, "won");
    rig_keys(rig, "Up Up Right");
    assert_lacks(rig, "lost");
    rig_keys(rig, "Down Right Right Right");
    assert_shows(rig, "No such games.");
    rig_keys(rig, "Up Right Right Right");
    assert_shows(rig, "given up");
    rig_close(rig);
}
END_TEST

START_TEST(the_index_spares_a_replay_but_not_one_that_has_changed)
{
    const struct saved_game own = {SHELF_REPLAYS, "1st-place.log", 0};
    static const char *const indexes[] = {
        "index 2\n1st-pl\nno tabs\n1st-place.log\t1\t0\t9\t1\t1\t1\t1\t1\tx\n1st-place.log\t5",
        "index 99\n", "\n"};
    plant_fixture(&mines_game, &own, "won-1.log");
    scratch_write(rig_home(), ".local/share/cmines/replays.index", indexes[_i]);
    struct rig *rig = start(&mines_game, "");
    rig_keys(rig, "F7 Escape F7 Escape");
    struct game_facts facts = {.game = own};
    game_index_read("cmines", &facts, 1);
    ck_assert(facts.known && facts.phase == PHASE_WON);
    plant_fixture(&mines_game, &own, "lost-1.log");
    rig_keys(rig, "F7");
    rig_wait(rig, A_WHILE);
    assert_shows(rig, "lost");
    rig_close(rig);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("saves");
    tcase_add_loop_test(tests, a_game_comes_back_with_its_clock_its_rank_and_its_level, 0,
                        GAME_COUNT);
    tcase_add_test(tests, the_file_follows_an_undo);
    tcase_add_loop_test(tests, a_log_torn_at_any_byte_keeps_its_whole_lines, 0, GAME_COUNT);
    tcase_add_test(tests, a_damaged_game_is_moved_aside_and_a_newer_one_left);
    tcase_add_test(tests, a_game_that_ended_in_a_crash_is_shelved_once);
    tcase_add_loop_test(tests, the_list_swaps_games_without_losing_either, 0, GAME_COUNT);
    tcase_add_test(tests, the_list_turns_pages);
    tcase_add_test(tests, a_record_opens_its_replay);
    tcase_add_test(tests,
                   an_unfinished_game_beyond_the_limit_becomes_a_replay_unless_it_is_in_play);
    tcase_add_test(tests, a_resumed_fumen_is_retried_from_its_position);
    tcase_add_test(tests, the_next_record_clears_away_a_write_that_was_killed);
    tcase_add_test(tests, the_latest_of_a_long_shelf_are_the_start_of_the_whole);
    tcase_add_test(tests, the_list_sorts_and_filters_and_hides_false_starts);
    tcase_add_loop_test(tests, the_index_spares_a_replay_but_not_one_that_has_changed, 0, 3);
    return suite_of("saves", tests);
}
