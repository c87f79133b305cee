/* The figures after a game of cmines, and the statistics screen of both games. */
#include "session/record_lists.h"
#include "store/record_file.h"
#include "support/mines_rig.h"
#include "support/suite.h"
#include "tetris/game.h"

#define RING "--board 3x3:u080"

START_TEST(a_loss_shows_its_stats_and_an_id_that_starts_at_the_first_click)
{
    struct rig *rig = mines_rig_open(RING);
    rig_keys(rig, "f Space Right Space i");
    assert_lacks(rig, "u080");
    rig_wait(rig, 2000);
    rig_keys(rig, "Down Space");
    assert_lacks(rig, "3BV");
    assert_shows(rig, "Press i for the figures");
    rig_keys(rig, "i");
    assert_shows(rig, "3BV           1/8");
    assert_shows(rig, "3BV/s        0.50");
    assert_shows(rig, "Efficiency    25%");
    assert_shows(rig, "Est. time    16.0");
    assert_shows(rig, "open 3, flag 1, chord 0");
    assert_shows(rig, "3x3:1,0,u080");
    rig_click_text(rig, "Copy ID");
    rig_click_text(rig, "Copy ID");
    ck_assert_str_eq(buffer_text(&rig->session->clipboard), "3x3:1,0,u080");
    ck_assert_str_eq(buffer_text(&rig->session->exit_text), "3x3:1,0,u080\n");
    rig_close(rig);
}
END_TEST

START_TEST(a_mine_at_the_first_click_gives_no_speed_and_no_start)
{
    struct rig *rig = mines_rig_open(RING);
    rig_keys(rig, "Right Down Space");
    rig_keys(rig, "i");
    assert_shows(rig, "3BV/s           -");
    assert_shows(rig, "3x3:u080");
    rig_close(rig);
}
END_TEST

/* Files a game in the table of the current game. */
static void file_game(struct rig *rig, struct summary summary)
{
    const struct game *game = rig->session->game;
    struct table_key key;
    ck_assert(records_key_of(game, rig->seat, &key));
    const struct outcome outcome = outcome_of(&key, summary);
    int place = NO_PLACE;
    struct error note;
    ck_assert_int_eq(record_file_add(game->spec->program, &outcome, NULL, &place, &note),
                     ATTEMPT_DONE);
}

START_TEST(the_charts_show_times_and_the_win_rate_in_plain_ascii)
{
    struct rig *rig = mines_rig_open("");
    rig_display(rig, (struct display){.size = {80, 24}, .depth = DEPTH_NONE, .ascii = true});
    file_game(rig, (struct summary){.phase = PHASE_WON, .time = 50000});
    file_game(rig, (struct summary){.phase = PHASE_LOST, .time = 99000});
    file_game(rig, (struct summary){.phase = PHASE_WON, .time = 15000});
    rig_keys(rig, "F6");
    assert_shows(rig, "latest 15.000");
    assert_shows(rig, "50.000 + ##   ");
    assert_shows(rig, "| ## __");
    assert_shows(rig, "100% + ##   ");
    assert_shows(rig, "| ##    __");
    assert_shows(rig, "Won 2 of the last 3 (67%)");
    assert_shows(rig, "Played 3");
    rig_keys(rig, "Right");
    assert_shows(rig, "Intermediate");
    assert_shows(rig, "No recent results.");
    rig_close(rig);
}
END_TEST

START_TEST(a_mode_that_cannot_be_won_plots_only_its_scores)
{
    struct rig *rig = rig_open(&tetris_game, "--mode classic", NULL);
    file_game(rig, (struct summary){.phase = PHASE_LOST, .score = 12400});
    rig_keys(rig, "F6");
    assert_shows(rig, "Recent scores, latest 12,400");
    assert_lacks(rig, "Win rate");
    rig_close(rig);
}
END_TEST

START_TEST(averages_reach_past_the_losses)
{
    struct rig *rig = mines_rig_open("");
    for (int game = 1; game <= 12; game++) {
        file_game(rig, (struct summary){.phase = PHASE_WON, .time = game * 1000});
        for (int loss = 0; loss < 9; loss++) {
            file_game(rig, (struct summary){.phase = PHASE_LOST});
        }
    }
    rig_keys(rig, "F6");
    assert_shows(rig, "Average of 5: 10.000, of 12: 6.500, of 100: -");
    rig_close(rig);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("statistics");
    tcase_add_test(tests, a_loss_shows_its_stats_and_an_id_that_starts_at_the_first_click);
    tcase_add_test(tests, a_mine_at_the_first_click_gives_no_speed_and_no_start);
    tcase_add_test(tests, the_charts_show_times_and_the_win_rate_in_plain_ascii);
    tcase_add_test(tests, a_mode_that_cannot_be_won_plots_only_its_scores);
    tcase_add_test(tests, averages_reach_past_the_losses);
    return suite_of("statistics", tests);
}
