/* The hall of fame and the name prompt. */
#include "mines/game.h"
#include "mines/play.h"
#include "mines/rules/grid.h"
#include "mines/rules/setup.h"
#include "mines/rules/stats.h"
#include "session/record_lists.h"
#include "support/mines_rig.h"
#include "support/suite.h"
#include "sys/files.h"
#include "tetris/game.h"

#define RECORDS ".local/share/cmines/records.cfg"

/* Wins after `time` more, by looking at the layout. */
static void clear_board(struct rig *rig, millis time)
{
    rig_wait(rig, time);
    struct mines_setup setup;
    struct error error;
    ck_assert(mines_setup_read(&setup, &rig->seat->log.header, &error));
    for (struct point at = {0, 0}; at.y < setup.size.height; at.y++) {
        for (at.x = 0; at.x < setup.size.width; at.x++) {
            if (!setup.map.mined[grid_cell(setup.size, at)]) {
                mines_play_open(rig->session, at);
            }
        }
    }
    mines_setup_free(&setup);
    rig_wait(rig, 0);
    ck_assert_int_eq(seat_summary(rig->seat).phase, PHASE_WON);
}

static void win(struct rig *rig, millis time)
{
    rig_keys(rig, "n Space");
    clear_board(rig, time);
}

static void answer(struct rig *rig, const char *typed)
{
    assert_shows(rig, "A new best");
    rig_wait(rig, 500);
    rig_send(rig, typed);
    rig_keys(rig, "Enter");
}

static struct rig *with_one_record(void)
{
    struct rig *rig = mines_rig_open("");
    win(rig, 12345);
    answer(rig, " 小明 ");
    return rig;
}

START_TEST(only_a_new_best_asks_for_a_name)
{
    struct rig *rig = with_one_record();
    assert_shows(rig, ">  1  小明");
    assert_shows(rig, "12.345");
    rig_keys(rig, "Enter");

    win(rig, 12345);
    assert_lacks(rig, "A new best");
    rig_keys(rig, "Space");
    assert_shows(rig, "Place 2 in the hall of fame");
    rig_keys(rig, "F4");
    assert_shows(rig, ">  2  小明");
    rig_keys(rig, "Escape");

    win(rig, 12344);
    assert_shows(rig, "You won");
    assert_shows(rig, "A new best time: 12.344 seconds");
    assert_shows(rig, "小明");
    answer(rig, "\x15");
    assert_shows(rig, ">  1  Anonymous");
    assert_shows(rig, "2  小明");
    assert_shows(rig, "Played 3, won 3, streak 3, best streak 3");
    rig_close(rig);
}
END_TEST

START_TEST(late_input_neither_answers_nor_spoils_the_name)
{
    struct rig *rig = with_one_record();
    rig_keys(rig, "Escape");
    win(rig, 1000);
    rig_keys(rig, "Enter f q");
    rig_click_text(rig, "Skip");
    for (int i = 0; i < 10; i++) {
        rig_wait(rig, 200);
        rig_keys(rig, "Down Space");
    }
    ck_assert(!rig->app.quitting);
    answer(rig, " ");
    assert_shows(rig, ">  1  小明");
    rig_close(rig);
}
END_TEST

START_TEST(a_restart_is_a_loss_and_quitting_is_nothing)
{
    struct rig *rig = with_one_record();
    rig_keys(rig, "Escape n n Space n Space");
    rig_close(rig);
    rig = mines_rig_open("--level beginner");
    rig_keys(rig, "F4");
    assert_shows(rig, "Played 2, won 1, streak 0, best streak 1");
    rig_close(rig);
}
END_TEST

START_TEST(an_unranked_game_counts_nowhere)
{
    struct rig *rig = mines_rig_open("--seed 1");
    rig_keys(rig, "Space");
    win(rig, 1000);
    assert_lacks(rig, "A new best");
    rig_close(rig);
    rig = mines_rig_open("");
    rig_keys(rig, "t Space");
    rig_keys(rig, "n F4");
    assert_shows(rig, "Played 0");
    ck_assert(!file_exists(scratch_join(rig_home(), RECORDS).text));
    rig_close(rig);
}
END_TEST

START_TEST(an_edited_level_has_its_own_table)
{
    rig_close(with_one_record());
    struct rig *rig = rig_open(&mines_game, "", "levels = ({ name = \"beginner\"; mines = 20; });");
    win(rig, 99000);
    answer(rig, "Other");
    assert_shows(rig, "Beginner (Mines 20)");
    assert_lacks(rig, "12.345");
    rig_keys(rig, "Right");
    assert_shows(rig, "12.345");
    rig_click_text(rig, "›");
    assert_shows(rig, "Intermediate");
    rig_close(rig);
}
END_TEST

START_TEST(reset_asks_first_and_leaves_no_time_to_beat)
{
    struct rig *rig = with_one_record();
    rig_keys(rig, "Tab Tab Tab Tab Enter");
    assert_shows(rig, "Clear the records of Beginner");
    rig_keys(rig, "Enter");
    assert_shows(rig, "12.345");
    rig_click_text(rig, "Reset");
    rig_click_text(rig, "This table");
    assert_lacks(rig, "12.345");
    assert_shows(rig, "The old records are in");
    ck_assert(file_exists(scratch_join(rig_home(), RECORDS ".backup").text));
    rig_keys(rig, "Enter");
    win(rig, 99000);
    assert_shows(rig, "A new best");
    rig_close(rig);
}
END_TEST

START_TEST(a_failure_to_file_is_one_dialog_and_then_a_notice)
{
    scratch_write(rig_home(), RECORDS, "version = 99;");
    struct rig *rig = mines_rig_open("");
    win(rig, 1000);
    assert_shows(rig, "Not recorded");
    ck_assert_int_eq(rig->session->screens.count, 1);
    rig_keys(rig, "Escape");
    win(rig, 1000);
    assert_shows(rig, "Not recorded");
    ck_assert_int_eq(rig->session->screens.count, 0);
    rig_close(rig);
}
END_TEST

START_TEST(the_records_are_not_read_until_they_are_wanted)
{
    const struct scratch_path path = scratch_write(rig_home(), RECORDS, "tables = (");
    struct rig *rig = mines_rig_open("");
    ck_assert(file_exists(path.text));
    rig_keys(rig, "F4");
    assert_shows(rig, "A damaged file was moved");
    ck_assert(!file_exists(path.text));
    rig_close(rig);
}
END_TEST

START_TEST(a_lost_game_of_tetris_is_ranked_under_its_start_level)
{
    struct rig *rig = rig_open(&tetris_game, "--level 5", NULL);
    for (int drop = 0; drop < 50; drop++) {
        rig_keys(rig, "Space");
    }
    assert_shows(rig, "Game over");
    assert_shows(rig, "A new best score");
    answer(rig, "Player");
    assert_shows(rig, "Classic (Start level 5)");
    assert_shows(rig, ">  1  Player");
    rig_keys(rig, "Left");
    assert_shows(rig, "Played 0");
    rig_close(rig);
}
END_TEST

static struct record_table stored_table(const struct rig *rig)
{
    return records_of(&mines_game, rig->seat);
}

static int64_t figure_of(const struct record *record, const char *name)
{
    int64_t value = -1;
    return record_stat(record, name, &value) ? value : -1;
}

START_TEST(a_record_keeps_its_stats_and_enters_the_other_lists)
{
    struct rig *rig = with_one_record();
    const struct mines_stats stats = mines_stats_of(rig->seat->state);
    rig_keys(rig, "Down Right Right Right");
    assert_shows(rig, "Time without flags");
    assert_shows(rig, ">  1  小明");
    assert_shows(rig, " NF");
    rig_keys(rig, "Escape n Space End PageDown f f f p p");
    clear_board(rig, 20000);
    const struct record_table table = stored_table(rig);
    ck_assert_int_eq(figure_of(&table.entries[0], "3bv"), stats.bbbv);
    ck_assert_int_eq(figure_of(&table.entries[0], "clicks"), stats.clicks);
    ck_assert_int_eq(figure_of(&table.entries[0], "paused"), 0);
    ck_assert_int_eq(figure_of(&table.entries[1], "paused"), 1);
    ck_assert_int_eq(record_table_list(&table, "efficiency")->count, 2);
    const struct best_list *fastest = record_table_list(&table, "3bv_per_second");
    ck_assert_int_ge(fastest->entries[0].rating, fastest->entries[1].rating);
    rig_close(rig);
}
END_TEST

START_TEST(an_old_entry_gets_its_stats_from_its_replay)
{
    scratch_write(rig_home(), ".local/share/cmines/replays/old.log",
                  "cmines log 1\nwidth 3\nheight 2\nmines 1\nlayout 40\nmoves\n"
                  "0 open 0 0\n1 flag 1 0\n2 chord 0 0\n2500 chord 1 1\n");
    scratch_write(rig_home(), RECORDS,
                  "version = 1; tables = ({ preset = \"beginner\"; ranking = \"time\"; played = 1;"
                  "won = 1; streak = 1; best_streak = 1; entries = ({ name = \"Old\";"
                  "result = 2500; date = 0; replay = \"old.log\"; }); });");
    struct rig *rig = mines_rig_open("");
    rig_keys(rig, "F4");
    assert_shows(rig, "5   2.00  125%");
    rig_keys(rig, "Escape");
    win(rig, 99000);
    const struct record_table table = stored_table(rig);
    ck_assert_str_eq(table.entries[0].stats, "3bv=5 clicks=4 no_flags=0");
    ck_assert_str_eq(record_table_list(&table, "3bv_per_second")->entries[0].name, "Old");
    ck_assert_int_eq(record_table_list(&table, "no_flags")->count, 1);
    rig_close(rig);
}
END_TEST

START_TEST(statistics_tell_how_many_losses_were_needless)
{
    struct rig *rig =
        rig_open(&mines_game, "--level tight",
                 "levels = ({ name = \"tight\"; width = 2; height = 2; mines = 2; });");
    rig_keys(rig, "Space");
    const struct minefield *field = rig->seat->state;
    mines_play_open(rig->session,
                    field->map.mined[1] ? (struct point){1, 0} : (struct point){0, 1});
    rig_wait(rig, 1000);
    rig_keys(rig, "F6");
    assert_shows(rig, "Needless losses: 0 of 1 (0%)");
    rig_close(rig);
}
END_TEST

START_TEST(a_retry_gives_the_game_up)
{
    struct rig *rig = rig_open(&tetris_game, "--mode sprint", NULL);
    rig_keys(rig, "Enter");
    rig_wait(rig, 20000);
    rig_keys(rig, "Space r");
    rig_wait(rig, 4000);
    rig_keys(rig, "Space F4");
    assert_shows(rig, "Played 1, won 0");
    rig_close(rig);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("scores");
    tcase_add_test(tests, only_a_new_best_asks_for_a_name);
    tcase_add_test(tests, late_input_neither_answers_nor_spoils_the_name);
    tcase_add_test(tests, a_restart_is_a_loss_and_quitting_is_nothing);
    tcase_add_test(tests, an_unranked_game_counts_nowhere);
    tcase_add_test(tests, an_edited_level_has_its_own_table);
    tcase_add_test(tests, reset_asks_first_and_leaves_no_time_to_beat);
    tcase_add_test(tests, a_failure_to_file_is_one_dialog_and_then_a_notice);
    tcase_add_test(tests, the_records_are_not_read_until_they_are_wanted);
    tcase_add_test(tests, a_lost_game_of_tetris_is_ranked_under_its_start_level);
    tcase_add_test(tests, a_record_keeps_its_stats_and_enters_the_other_lists);
    tcase_add_test(tests, an_old_entry_gets_its_stats_from_its_replay);
    tcase_add_test(tests, statistics_tell_how_many_losses_were_needless);
    tcase_add_test(tests, a_retry_gives_the_game_up);
    return suite_of("scores", tests);
}
