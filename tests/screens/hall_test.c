/* The hall of fame and the name prompt. */
#include "mines/game.h"
#include "mines/play.h"
#include "mines/rules/grid.h"
#include "mines/rules/setup.h"
#include "support/mines_stage.h"
#include "support/suite.h"
#include "sys/files.h"
#include "tetris/game.h"

#define RECORDS ".local/share/cmines/records.cfg"

/* Plays a new game of cmines to a win that takes `time`, by looking at the layout. */
static void win(struct stage *stage, millis time)
{
    struct app *app = &stage->app;
    stage_keys(stage, "n Space");
    stage_wait(stage, time);
    struct mines_setup setup;
    struct error error;
    ck_assert(mines_setup_read(&setup, &app->match.seat.log.header, &error));
    for (struct point at = {0, 0}; at.y < setup.size.height; at.y++) {
        for (at.x = 0; at.x < setup.size.width; at.x++) {
            if (!setup.map.mined[grid_cell(setup.size, at)]) {
                mines_play_open(app, at);
            }
        }
    }
    mines_setup_free(&setup);
    stage_wait(stage, 0);
    ck_assert_int_eq(match_phase(&app->match), PHASE_WON);
}

static void answer(struct stage *stage, const char *typed)
{
    assert_shows(stage, "A new best");
    stage_wait(stage, 500);
    stage_send(stage, typed);
    stage_keys(stage, "Enter");
}

static struct stage *with_one_record(void)
{
    struct stage *stage = mines_stage_open("");
    win(stage, 12345);
    answer(stage, " 小明 ");
    return stage;
}

START_TEST(only_a_new_best_asks_for_a_name)
{
    struct stage *stage = with_one_record();
    assert_shows(stage, ">  1  小明");
    assert_shows(stage, "12.345");
    stage_keys(stage, "Enter");

    win(stage, 12345);
    assert_lacks(stage, "A new best");
    stage_keys(stage, "Space");
    assert_shows(stage, "Place 2 in the hall of fame");
    stage_keys(stage, "F4");
    assert_shows(stage, ">  2  小明");
    stage_keys(stage, "Escape");

    win(stage, 12344);
    assert_shows(stage, "You won");
    assert_shows(stage, "A new best time: 12.344 seconds");
    assert_shows(stage, "小明");
    answer(stage, "\x15");
    assert_shows(stage, ">  1  Anonymous");
    assert_shows(stage, "2  小明");
    assert_shows(stage, "Played 3, won 3, streak 3, best streak 3");
    stage_close(stage);
}
END_TEST

START_TEST(late_input_neither_answers_nor_spoils_the_name)
{
    struct stage *stage = with_one_record();
    stage_keys(stage, "Escape");
    win(stage, 1000);
    stage_keys(stage, "Enter f q");
    stage_click_text(stage, "Skip");
    for (int i = 0; i < 10; i++) {
        stage_wait(stage, 200);
        stage_keys(stage, "Down Space");
    }
    ck_assert(!stage->app.quitting);
    answer(stage, " ");
    assert_shows(stage, ">  1  小明");
    stage_close(stage);
}
END_TEST

START_TEST(a_restart_is_a_loss_and_quitting_is_nothing)
{
    struct stage *stage = with_one_record();
    stage_keys(stage, "Escape n n Space n Space");
    stage_close(stage);
    stage = mines_stage_open("--level beginner");
    stage_keys(stage, "F4");
    assert_shows(stage, "Played 2, won 1, streak 0, best streak 1");
    stage_close(stage);
}
END_TEST

START_TEST(an_unranked_game_counts_nowhere)
{
    struct stage *stage = mines_stage_open("--seed 1");
    stage_keys(stage, "Space");
    win(stage, 1000);
    assert_lacks(stage, "A new best");
    stage_close(stage);
    stage = mines_stage_open("");
    stage_keys(stage, "Space");
    seat_aid(&stage->app.match.seat);
    stage_keys(stage, "n F4");
    assert_shows(stage, "Played 0");
    ck_assert(!file_exists(scratch_join(stage_home(), RECORDS).text));
    stage_close(stage);
}
END_TEST

START_TEST(an_edited_level_has_its_own_table)
{
    stage_close(with_one_record());
    struct stage *stage =
        stage_open(&mines_game, "", "levels = ({ name = \"beginner\"; mines = 20; });");
    win(stage, 99000);
    answer(stage, "Other");
    assert_shows(stage, "Beginner (Mines 20)");
    assert_lacks(stage, "12.345");
    stage_keys(stage, "Right");
    assert_shows(stage, "12.345");
    stage_click_text(stage, "›");
    assert_shows(stage, "Intermediate");
    stage_close(stage);
}
END_TEST

START_TEST(reset_asks_first_and_leaves_no_time_to_beat)
{
    struct stage *stage = with_one_record();
    stage_keys(stage, "Tab Tab Enter");
    assert_shows(stage, "Clear the records of Beginner");
    stage_keys(stage, "Enter");
    assert_shows(stage, "12.345");
    stage_click_text(stage, "Reset");
    stage_click_text(stage, "This table");
    assert_lacks(stage, "12.345");
    assert_shows(stage, "The old records are in");
    ck_assert(file_exists(scratch_join(stage_home(), RECORDS ".backup").text));
    stage_keys(stage, "Enter");
    win(stage, 99000);
    assert_shows(stage, "A new best");
    stage_close(stage);
}
END_TEST

START_TEST(a_failure_to_file_is_one_dialog_and_then_a_notice)
{
    scratch_write(stage_home(), RECORDS, "version = 2;");
    struct stage *stage = mines_stage_open("");
    win(stage, 1000);
    assert_shows(stage, "Not recorded");
    ck_assert_int_eq(stage->app.screens.count, 1);
    stage_keys(stage, "Escape");
    win(stage, 1000);
    assert_shows(stage, "Not recorded");
    ck_assert_int_eq(stage->app.screens.count, 0);
    stage_close(stage);
}
END_TEST

START_TEST(the_records_are_not_read_until_they_are_wanted)
{
    const struct scratch_path path = scratch_write(stage_home(), RECORDS, "tables = (");
    struct stage *stage = mines_stage_open("");
    ck_assert(file_exists(path.text));
    stage_keys(stage, "F4");
    assert_shows(stage, "A damaged file was moved");
    ck_assert(!file_exists(path.text));
    stage_close(stage);
}
END_TEST

START_TEST(a_lost_game_of_tetris_is_ranked_under_its_start_level)
{
    struct stage *stage = stage_open(&tetris_game, "--level 5", NULL);
    for (int drop = 0; drop < 50; drop++) {
        stage_keys(stage, "Space");
    }
    assert_shows(stage, "Game over");
    assert_shows(stage, "A new best score");
    answer(stage, "Player");
    assert_shows(stage, "Classic (Start level 5)");
    assert_shows(stage, ">  1  Player");
    stage_keys(stage, "Left");
    assert_shows(stage, "Played 0");
    stage_close(stage);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("hall");
    tcase_add_test(tests, only_a_new_best_asks_for_a_name);
    tcase_add_test(tests, late_input_neither_answers_nor_spoils_the_name);
    tcase_add_test(tests, a_restart_is_a_loss_and_quitting_is_nothing);
    tcase_add_test(tests, an_unranked_game_counts_nowhere);
    tcase_add_test(tests, an_edited_level_has_its_own_table);
    tcase_add_test(tests, reset_asks_first_and_leaves_no_time_to_beat);
    tcase_add_test(tests, a_failure_to_file_is_one_dialog_and_then_a_notice);
    tcase_add_test(tests, the_records_are_not_read_until_they_are_wanted);
    tcase_add_test(tests, a_lost_game_of_tetris_is_ranked_under_its_start_level);
    return suite_of("hall", tests);
}
