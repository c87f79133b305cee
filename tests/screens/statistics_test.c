/* The figures after a game of cmines, and the statistics screen of both games. */
#include "app/hall.h"
#include "store/record_file.h"
#include "support/mines_stage.h"
#include "support/suite.h"
#include "tetris/game.h"

#define RING "--board 3x3:u080"

START_TEST(a_loss_shows_its_figures_and_an_id_that_starts_at_the_first_click)
{
    struct stage *stage = mines_stage_open(RING);
    stage_keys(stage, "f Space Right Space i");
    assert_lacks(stage, "u080");
    stage_wait(stage, 2000);
    stage_keys(stage, "Down Space");
    assert_shows(stage, "Time 2.000  3BV 1/8  3BV/s 0.50  Clicks 4  Efficiency 25%  ZiNi 5");
    stage_keys(stage, "i");
    assert_shows(stage, "open 3, flag 1, chord 0");
    assert_shows(stage, "3x3:1,0,u080");
    stage_click_text(stage, "Copy ID");
    stage_click_text(stage, "Copy ID");
    ck_assert_str_eq(buffer_text(&stage->app.clipboard), "3x3:1,0,u080");
    ck_assert_str_eq(buffer_text(&stage->app.exit_text), "3x3:1,0,u080\n");
    stage_close(stage);
}
END_TEST

START_TEST(a_mine_at_the_first_click_gives_no_speed_and_no_start)
{
    struct stage *stage = mines_stage_open(RING);
    stage_keys(stage, "Right Down Space");
    assert_shows(stage, "3BV 0/8  3BV/s -  Clicks 1");
    stage_keys(stage, "i");
    assert_shows(stage, "3x3:u080");
    stage_close(stage);
}
END_TEST

/* Files a game in the table of the game in hand. */
static void file_game(struct stage *stage, struct summary summary)
{
    const struct game *game = stage->app.game;
    struct table_key key;
    ck_assert(hall_key_of(game, &stage->app.match.seat, &key));
    const struct outcome outcome = outcome_of(&key, summary);
    int place = NO_PLACE;
    struct error note;
    ck_assert(record_file_add(game->vocabulary->program, &outcome, &place, &note));
}

START_TEST(the_charts_show_times_and_the_win_rate_in_plain_ascii)
{
    struct stage *stage = mines_stage_open("");
    stage_display(stage, (struct display){.size = {80, 24}, .depth = DEPTH_NONE, .ascii = true});
    file_game(stage, (struct summary){.phase = PHASE_WON, .time = 50000});
    file_game(stage, (struct summary){.phase = PHASE_LOST, .time = 99000});
    file_game(stage, (struct summary){.phase = PHASE_WON, .time = 15000});
    stage_keys(stage, "F6");
    assert_shows(stage, "latest 15.000");
    assert_shows(stage, "50.000 + ##   ");
    assert_shows(stage, "| ## __");
    assert_shows(stage, "100% + ##   ");
    assert_shows(stage, "| ##    __");
    assert_shows(stage, "Won 2 of the last 3 (67%)");
    assert_shows(stage, "Played 3");
    stage_keys(stage, "Right");
    assert_shows(stage, "Intermediate");
    assert_shows(stage, "No recent results.");
    stage_close(stage);
}
END_TEST

START_TEST(a_mode_that_cannot_be_won_plots_only_its_scores)
{
    struct stage *stage = stage_open(&tetris_game, "--mode classic", NULL);
    file_game(stage, (struct summary){.phase = PHASE_LOST, .score = 12400});
    stage_keys(stage, "F6");
    assert_shows(stage, "Recent scores, latest 12,400");
    assert_lacks(stage, "Win rate");
    stage_close(stage);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("statistics");
    tcase_add_test(tests, a_loss_shows_its_figures_and_an_id_that_starts_at_the_first_click);
    tcase_add_test(tests, a_mine_at_the_first_click_gives_no_speed_and_no_start);
    tcase_add_test(tests, the_charts_show_times_and_the_win_rate_in_plain_ascii);
    tcase_add_test(tests, a_mode_that_cannot_be_won_plots_only_its_scores);
    return suite_of("statistics", tests);
}
