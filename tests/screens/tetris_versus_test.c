/* A match against the bot, its replay, the hint and the demo. */
#include "tetris/versus.h"

#include "app/replay_file.h"
#include "app/viewer.h"
#include "support/stage.h"
#include "support/suite.h"
#include "tetris/game.h"
#include "tetris/rules/bout.h"
#include "tetris/rules/rules.h"
#include "tetris/tutor.h"

enum {
    SECOND = MILLIS_PER_SECOND,
    COUNTDOWN = 3 * SECOND,
};

static struct stage *open_saving(const char *arguments)
{
    struct stage *stage = stage_open(&tetris_game, arguments, NULL);
    saves_open(&stage->app);
    return stage;
}

static struct stage *begin_match(void)
{
    struct stage *stage = open_saving("--mode versus --strength 1 --seed 7");
    stage_keys(stage, "Enter");
    stage_wait(stage, COUNTDOWN);
    return stage;
}

static size_t count_games(enum shelf shelf)
{
    struct saved_games list = {0};
    archive_list("ctetris", shelf, &list);
    const size_t count = list.count;
    saved_games_free(&list);
    return count;
}

static void top_out(struct stage *stage, struct seat *seat)
{
    while (seat_play(seat, TETRIS_HARD_DROP, 0, 0)) {
    }
    stage_wait(stage, 1);
}

static void reach_next_round(struct stage *stage)
{
    stage_wait(stage, ROUND_BREAK + COUNTDOWN);
}

START_TEST(both_wells_show_with_the_same_pieces)
{
    struct stage *stage = begin_match();
    const struct tetris *own = tetris_of(&stage->app.match.seat);
    const struct tetris *rival = tetris_of(&versus_of(&stage->app)->rival);
    assert_shows(stage, " You ");
    assert_shows(stage, "Bot (Novice)");
    ck_assert_int_eq(rival->phase, PHASE_RUNNING);
    ck_assert_mem_eq(own->queue.coming, rival->queue.coming, sizeof own->queue.coming);
    stage_wait(stage, 10 * SECOND);
    ck_assert_int_gt(rival->tally.pieces, 1);
    stage_close(stage);
}
END_TEST

START_TEST(the_bar_shows_what_waits)
{
    struct stage *stage = begin_match();
    struct point waiting;
    struct point due;
    seat_play(&stage->app.match.seat, TETRIS_GARBAGE, 4, 0);
    stage_wait(stage, INCOMING_DELAY - 1);
    assert_lacks(stage, "█");
    ck_assert(stage_find(stage, "▒▐", &waiting));
    stage_wait(stage, 1);
    ck_assert(stage_find(stage, "█▐", &due));
    ck_assert_int_eq(due.y, 18);
    ck_assert_int_eq(waiting.y, due.y);
    stage_close(stage);
}
END_TEST

START_TEST(the_shortest_keys_show_when_asked_for)
{
    struct stage *stage = begin_match();
    stage_keys(stage, "Left Right Space");
    assert_lacks(stage, "KEYS");
    stage_keys(stage, "f");
    assert_shows(stage, "KEYS");
    assert_shows(stage, ": 0/2");
    stage_close(stage);
}
END_TEST

START_TEST(the_first_to_three_wins_and_the_match_is_one_replay)
{
    const bool winning = _i == 0;
    struct stage *stage = begin_match();
    struct seat *own = &stage->app.match.seat;
    struct seat *rival = &versus_of(&stage->app)->rival;
    top_out(stage, winning ? own : rival);
    assert_shows(stage, winning ? "Round lost" : "Round won");
    const size_t logged = own->log.count;
    stage_keys(stage, "Left Space Enter c");
    ck_assert_uint_eq(own->log.count, logged);
    for (int round = 0; round < 3; round++) {
        reach_next_round(stage);
        saves_update(&stage->app);
        top_out(stage, winning ? rival : own);
    }
    assert_shows(stage, winning ? "You won" : "You lost");
    assert_shows(stage, winning ? "3 : 1" : "1 : 3");
    ck_assert_uint_eq(count_games(SHELF_UNFINISHED), 0);
    ck_assert_uint_eq(count_games(SHELF_REPLAYS), 1);
    stage_wait(stage, SECOND);
    stage_keys(stage, "Space");
    stage_wait(stage, SECOND);
    assert_shows(stage, "for a rematch");
    ck_assert_int_eq(app_deadline(&stage->app), NEVER);

    stage_keys(stage, "r");
    assert_shows(stage, "Round 1");
    assert_lacks(stage, "1/3");
    stage_close(stage);
    ck_assert_uint_eq(count_games(SHELF_REPLAYS), 1);
}
END_TEST

START_TEST(a_match_that_is_left_is_a_replay_and_is_not_resumed)
{
    struct stage *stage = begin_match();
    stage_wait(stage, SECOND);
    stage_close(stage);
    ck_assert_uint_eq(count_games(SHELF_UNFINISHED), 0);
    stage = open_saving("");
    games_open(&stage->app);
    stage_resize(stage, 80, 24);
    assert_shows(stage, "given up");
    stage_keys(stage, "Enter");
    assert_shows(stage, "Bot (Novice)");
    stage_close(stage);
}
END_TEST

START_TEST(a_pause_stops_the_bot_and_the_break)
{
    struct stage *stage = begin_match();
    const struct versus *versus = versus_of(&stage->app);
    stage_keys(stage, "p");
    stage_wait(stage, 10 * SECOND);
    ck_assert_int_eq(seat_summary(&versus->rival).time, 0);
    stage_keys(stage, "p");
    top_out(stage, &stage->app.match.seat);
    stage_keys(stage, "p");
    reach_next_round(stage);
    ck_assert_int_eq(versus->stage, VERSUS_BREAK);
    stage_keys(stage, "p");
    assert_shows(stage, "Round 2");
    stage_close(stage);
}
END_TEST

static const char *const interruptions[] = {"p", "m", "?", "\033[O"};

START_TEST(nothing_stops_a_match_that_cannot_pause)
{
    struct stage *stage = open_saving("--mode versus --strength 1");
    stage_keys(stage, "Enter");
    stage->app.match.unpausable = true;
    if (_i < CASE_COUNT(interruptions)) {
        stage_send(stage, interruptions[_i]);
    } else {
        stage_resize(stage, 30, 10);
    }
    stage_wait(stage, COUNTDOWN + SECOND);
    ck_assert_int_eq(seat_summary(&stage->app.match.seat).time, SECOND);
    stage_close(stage);
}
END_TEST

START_TEST(the_bot_thinks_only_after_the_frame)
{
    struct stage *stage = begin_match();
    const struct seat *rival = &versus_of(&stage->app)->rival;
    const size_t logged = rival->log.count;
    for (int second = 0; second < 5; second++) {
        app_tick(&stage->app, stage->app.now + SECOND);
        stage_keys(stage, "Left");
    }
    ck_assert_uint_eq(rival->log.count, logged);
    stage_wait(stage, SECOND);
    ck_assert_uint_gt(rival->log.count, logged);
    stage_close(stage);
}
END_TEST

START_TEST(the_strength_is_chosen_on_the_ready_screen_and_remembered)
{
    struct stage *stage = stage_open(&tetris_game, "--mode versus", NULL);
    assert_shows(stage, "▶ Amateur");
    stage_keys(stage, "Right");
    assert_shows(stage, "▶ Skilled");
    stage_click_text(stage, "Veteran");
    stage_close(stage);
    stage = stage_open(&tetris_game, "--mode versus", NULL);
    stage_keys(stage, "Enter");
    assert_shows(stage, "Bot (Veteran)");
    stage_close(stage);
}
END_TEST

START_TEST(the_viewer_shows_both_wells_through_every_round)
{
    struct stage *stage = stage_open(&tetris_game, "", NULL);
    struct seat replay;
    struct error error;
    ck_assert(replay_load(&tetris_game, FIXTURE_DIR "/ctetris/match-v1.log", &replay, &error));
    const millis length = seat_summary(&replay).time;
    viewer_open(&stage->app, &replay);
    stage_resize(stage, 80, 24);
    assert_shows(stage, "Bot (Master)");
    assert_lacks(stage, "take over");
    stage_keys(stage, "t");
    assert_shows(stage, "A match can only be watched");
    stage_keys(stage, "Space");
    bool seen_break = false;
    for (millis time = 0; time <= length; time += SECOND) {
        stage_wait(stage, SECOND);
        seen_break = seen_break || stage_find(stage, "0 : 2", NULL);
    }
    ck_assert(seen_break);
    assert_shows(stage, "Bot (Master) won");
    stage_close(stage);
}
END_TEST

START_TEST(the_hint_outlines_a_place_and_names_a_hold)
{
    struct stage *stage = stage_open(&tetris_game, "--mode practice", NULL);
    struct error error;
    struct seat *seat = &stage->app.match.seat;
    ck_assert(
        seat_amend(seat, "start_field", ".XXXXXXXXX/.XXXXXXXXX/.XXXXXXXXX/.XXXXXXXXX", &error));
    ck_assert(seat_amend(seat, "start_queue", "SSZSZO", &error));
    ck_assert(seat_amend(seat, "start_hold", "I", &error));
    stage_keys(stage, "Enter");
    stage_wait(stage, 1);
    assert_lacks(stage, "[]");
    stage_keys(stage, "h");
    stage_wait(stage, 1);
    assert_shows(stage, "▐[]");
    assert_shows(stage, "Hold first");
    stage_keys(stage, "c");
    stage_wait(stage, 1);
    assert_shows(stage, "▐[]");
    assert_lacks(stage, "Hold first");
    stage_keys(stage, "h");
    assert_lacks(stage, "[]");
    stage_close(stage);
}
END_TEST

START_TEST(a_ranked_game_has_no_hint_and_no_demo)
{
    struct stage *stage = stage_open(&tetris_game, "--mode marathon", NULL);
    stage_keys(stage, "Enter h d");
    stage_wait(stage, 1);
    ck_assert_ptr_null(tutor_advice(&stage->app));
    ck_assert(!tutor_plays_demo(&stage->app));
    stage_close(stage);
}
END_TEST

static const char *const demos[] = {"--mode classic", "--mode sprint", "--mode versus --demo"};

START_TEST(a_demo_plays_unsaved_until_a_key_or_a_click)
{
    struct stage *stage = open_saving(demos[_i]);
    if (!tutor_plays_demo(&stage->app)) {
        stage_keys(stage, "d");
    }
    stage_wait(stage, 2 * SECOND);
    saves_update(&stage->app);
    ck_assert_int_gt(tetris_of(&stage->app.match.seat)->tally.pieces, 1);
    ck_assert(!seat_is_ranked(&stage->app.match.seat));
    if (_i == 0) {
        stage_click_text(stage, "Demo");
    } else {
        stage_keys(stage, "x");
    }
    assert_shows(stage, "to start");
    ck_assert(seat_is_ranked(&stage->app.match.seat));
    stage_close(stage);
    ck_assert_uint_eq(count_games(SHELF_UNFINISHED) + count_games(SHELF_REPLAYS), 0);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("versus");
    tcase_add_test(tests, both_wells_show_with_the_same_pieces);
    tcase_add_test(tests, the_bar_shows_what_waits);
    tcase_add_test(tests, the_shortest_keys_show_when_asked_for);
    tcase_add_loop_test(tests, the_first_to_three_wins_and_the_match_is_one_replay, 0, 2);
    tcase_add_test(tests, a_match_that_is_left_is_a_replay_and_is_not_resumed);
    tcase_add_test(tests, a_pause_stops_the_bot_and_the_break);
    tcase_add_loop_test(tests, nothing_stops_a_match_that_cannot_pause, 0,
                        CASE_COUNT(interruptions) + 1);
    tcase_add_test(tests, the_bot_thinks_only_after_the_frame);
    tcase_add_test(tests, the_strength_is_chosen_on_the_ready_screen_and_remembered);
    tcase_add_test(tests, the_viewer_shows_both_wells_through_every_round);
    tcase_add_test(tests, the_hint_outlines_a_place_and_names_a_hold);
    tcase_add_test(tests, a_ranked_game_has_no_hint_and_no_demo);
    tcase_add_loop_test(tests, a_demo_plays_unsaved_until_a_key_or_a_click, 0, CASE_COUNT(demos));
    return suite_of("tetris_versus", tests);
}
