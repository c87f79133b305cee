#include "app/viewer.h"

#include <string.h>

#include "app/replay_file.h"
#include "app/viewer/controls.h"
#include "mines/game.h"
#include "support/mines_stage.h"
#include "support/suite.h"
#include "tetris/game.h"

/* On the field of THREE_MINES: a first click, a forced guess, a needless one, and a safe cell. */
#define GUESSES                                                                                    \
    "width 4\nheight 4\nmines 3\nlayout 8018\nmoves\n"                                             \
    "0 open 1 1\n2000 open 0 1\n10000 open 1 0\n20000 open 2 1\n"

enum {
    MOMENT = 100,
    SECOND = MILLIS_PER_SECOND,
    AGE = 600 * MILLIS_PER_SECOND
};

static void watch(struct stage *stage, struct seat *replay)
{
    viewer_open(&stage->app, replay);
    stage_resize(stage, 80, 24);
    stage_wait(stage, MOMENT);
}

static void watch_text(struct stage *stage, const char *body)
{
    struct buffer text = {0};
    struct seat replay;
    struct error error;
    buffer_printf(&text, "cmines log 1\n%s", body);
    ck_assert_msg(replay_parse(&mines_game, buffer_text(&text), text.length, &replay, &error), "%s",
                  error.message);
    buffer_free(&text);
    watch(stage, &replay);
}

static struct stage *watch_guesses(void)
{
    struct stage *stage = mines_stage_open("--level expert");
    watch_text(stage, GUESSES);
    return stage;
}

static const struct viewer *viewer_of(const struct stage *stage)
{
    return stage->app.screens.stack[0]->viewer;
}

static void assert_time_after(struct stage *stage, const char *keys, millis time)
{
    stage_keys(stage, keys);
    ck_assert_int_eq(viewer_of(stage)->head.time, time);
}

START_TEST(it_plays_at_the_chosen_speed_and_rests_when_paused)
{
    struct stage *stage = watch_guesses();
    stage_keys(stage, "Home + +");
    assert_shows(stage, "4x");
    stage_wait(stage, SECOND);
    assert_time_after(stage, "- - - - - -", 4000);
    assert_shows(stage, "1/4x");
    stage_wait(stage, SECOND);
    assert_time_after(stage, "Space", 4250);
    assert_shows(stage, "0:04.25/0:20.00");
    ck_assert_int_eq(app_deadline(&stage->app), NEVER);
    stage_keys(stage, "Space");
    stage_wait(stage, AGE);
    assert_shows(stage, "0:20.00/0:20.00");
    ck_assert_int_eq(app_deadline(&stage->app), NEVER);
    assert_time_after(stage, "Space", 0);
    stage_close(stage);
}
END_TEST

START_TEST(keys_and_the_mouse_seek)
{
    struct stage *stage = watch_guesses();
    assert_time_after(stage, "Space End", 20000);
    assert_time_after(stage, "Left", 15000);
    assert_time_after(stage, "3", 6000);
    assert_time_after(stage, ".", 10000);
    assert_time_after(stage, ",", 2000);
    assert_time_after(stage, "Left", 0);
    const struct rect bar = controls_bar(viewer_of(stage));
    stage_mouse(stage, GESTURE_PRESS, BUTTON_LEFT, (struct point){bar.x + bar.width - 1, 0});
    ck_assert_int_eq(viewer_of(stage)->head.time, 20000);
    stage_mouse(stage, GESTURE_DRAG, BUTTON_LEFT, (struct point){0, 5});
    stage_mouse(stage, GESTURE_RELEASE, BUTTON_LEFT, (struct point){0, 5});
    ck_assert_int_eq(viewer_of(stage)->head.time, 0);
    stage_click_text(stage, "step");
    ck_assert_int_eq(viewer_of(stage)->head.time, 2000);
    stage_close(stage);
}
END_TEST

START_TEST(guesses_are_marked_and_told_apart)
{
    struct stage *stage = watch_guesses();
    assert_shows(stage, "─?─");
    assert_shows(stage, "─!─");
    assert_time_after(stage, "g", 2000);
    assert_shows(stage, "A guess was forced: the risk was 12.5%");
    assert_time_after(stage, "g", 10000);
    assert_shows(stage, "A needless guess. Column 3, row 1 was safe; the risk taken was 25%");
    assert_time_after(stage, "g", 10000);
    assert_shows(stage, "No other guess");
    assert_time_after(stage, "G Right", 7000);
    assert_lacks(stage, "forced");
    stage_keys(stage, "o");
    stage_wait(stage, MOMENT);
    assert_shows(stage, "Chance of a mine");
    stage_close(stage);
}
END_TEST

START_TEST(the_game_in_hand_waits_untouched)
{
    struct stage *stage = mines_stage_open("--level expert");
    stage_keys(stage, "Space");
    stage_wait(stage, SECOND);
    const struct seat *live = &stage->app.match.seat;
    const uint32_t digest = live->rules->digest(live->state);
    watch_text(stage, GUESSES "21000 open 0 0\n");
    stage_keys(stage, "o f n");
    stage_wait(stage, AGE);
    assert_shows(stage, "Game lost");
    stage_keys(stage, "?");
    assert_shows(stage, "Slower, faster");
    stage_keys(stage, "Escape Escape");
    assert_shows(stage, "Paused");
    ck_assert_int_eq(seat_summary(live).time, SECOND);
    ck_assert_uint_eq(live->rules->digest(live->state), digest);
    ck_assert(seat_is_ranked(live));
    stage_close(stage);
}
END_TEST

START_TEST(the_game_in_hand_cannot_be_watched)
{
    struct stage *stage = mines_stage_open("--level expert");
    stage_keys(stage, "Space");
    const struct seat *live = &stage->app.match.seat;
    struct seat copy;
    struct error error;
    ck_assert(seat_load(&copy, live->rules, &live->log, live->log.count, &error));
    watch(stage, &copy);
    assert_shows(stage, "That ranked game is still open");
    ck_assert_int_eq(stage->app.screens.count, 0);
    stage_close(stage);
}
END_TEST

START_TEST(nor_can_a_game_that_waits_to_be_resumed)
{
    struct stage *stage = mines_stage_open("--level expert");
    saves_open(&stage->app);
    stage_keys(stage, "Space");
    saves_update(&stage->app);
    struct seat copy;
    struct error error;
    ck_assert(replay_load(&mines_game, stage->app.saves.live.path, &copy, &error));
    saves_close(&stage->app);
    stage_close(stage);

    stage = mines_stage_open("--level expert");
    watch(stage, &copy);
    assert_shows(stage, "That ranked game is still open");
    stage_close(stage);
}
END_TEST

START_TEST(taking_over_gives_a_paused_unranked_game)
{
    struct stage *stage = mines_stage_open("--level expert");
    watch_text(stage, GUESSES "20000 open 0 0\n");
    stage_keys(stage, "End t");
    assert_shows(stage, "The game is over here");
    stage_keys(stage, "3 t");
    stage_wait(stage, SECOND);
    assert_shows(stage, "Paused");
    assert_shows(stage, "unranked");
    ck_assert_int_eq(seat_summary(&stage->app.match.seat).time, 6000);
    ck_assert_uint_eq(
        log_without_notes(&stage->app.match.seat.log, stage->app.match.seat.log.count), 2);
    stage_close(stage);
}
END_TEST

static const char *const odd_replays[] = {
    "width 1\nheight 1\nmines 0\nlayout 0\nmoves\n0 open 0 0\n",
    "width 4\nheight 4\nmines 0\nlayout 0000\nmoves\n0 flag 0 0\n0 open 3 3\n",
    "width 4\nheight 4\nmines 3\nlayout 8018\nmoves\n0 flag 3 3\n0 open 0 0\n",
    "width 4\nheight 4\nmines 3\nmoves\n0 flag 1 1\n",
    "width 4\nheight 4\nmines 3\nmoves\n",
};

START_TEST(odd_replays_take_every_key_in_any_window)
{
    struct stage *stage = mines_stage_open("--level expert");
    watch_text(stage, odd_replays[_i]);
    for (int width = 80; width >= 30; width -= 25) {
        stage_resize(stage, width, 14);
        stage_keys(stage, "o Home");
        stage_wait(stage, MOMENT);
        stage_keys(stage, ". . , g G 5 Right End Space");
        stage_click(stage, BUTTON_LEFT, (struct point){width / 2, 0});
        stage_wait(stage, MOMENT);
        assert_shows(stage, "0:00.00");
        ck_assert_int_eq(app_deadline(&stage->app), NEVER);
    }
    stage_close(stage);
}
END_TEST

START_TEST(a_name_stays_text_and_every_hint_fits)
{
    struct stage *stage = mines_stage_open("--level expert");
    watch_text(stage,
               "player 高手\033[2J with a name that goes on and on and on and on and on\n" GUESSES);
    assert_shows(stage, "高手");
    assert_shows(stage, "[2J with");
    ck_assert_ptr_null(strchr(stage_screen(stage), '\033'));
    assert_shows(stage,
                 "Space pause  Esc back  ? help  -+ speed  ,. step  t take over  g guess  o odds");
    stage_close(stage);
}
END_TEST

START_TEST(tetris_shows_its_well_while_paused_and_can_be_taken_over)
{
    struct stage *stage = stage_open(&tetris_game, "", "ascii = true;");
    struct seat replay;
    struct error error;
    ck_assert(replay_load(&tetris_game, FIXTURE_DIR "/ctetris/classic-v1.log", &replay, &error));
    watch(stage, &replay);
    stage_keys(stage, "Space Home");
    assert_lacks(stage, "to start");
    stage_keys(stage, "5");
    assert_shows(stage, "[][]");
    ck_assert_int_eq(app_deadline(&stage->app), NEVER);
    const struct rules *rules = tetris_game.rules;
    const uint32_t digest = rules->digest(viewer_of(stage)->head.state);
    stage_keys(stage, "t");
    assert_shows(stage, "Paused");
    ck_assert_uint_eq(rules->digest(stage->app.match.seat.state), digest);
    stage_close(stage);
}
END_TEST

START_TEST(a_torn_last_line_is_left_out_but_a_whole_bad_one_is_refused)
{
    static const char torn[] = "cmines log 1\n" GUESSES "21000 open 0\0\0";
    static const char unended[] = "cmines log 1\n" GUESSES "21000 open 0 0";
    static const char bad[] = "cmines log 1\n" GUESSES "21000 op\n";
    struct seat replay;
    struct error error;
    for (size_t length = strlen("cmines log 1\n" GUESSES); length < sizeof torn; length++) {
        ck_assert_msg(replay_parse(&mines_game, torn, length, &replay, &error), "%s",
                      error.message);
        ck_assert_int_eq(seat_summary(&replay).time, 20000);
        seat_free(&replay);
    }
    ck_assert(replay_parse(&mines_game, unended, strlen(unended), &replay, &error));
    ck_assert_int_eq(seat_summary(&replay).phase, PHASE_LOST);
    seat_free(&replay);
    ck_assert(!replay_parse(&mines_game, bad, strlen(bad), &replay, &error));
}
END_TEST

START_TEST(a_replay_does_not_say_that_the_watcher_won)
{
    struct stage *stage = mines_stage_open("");
    watch_text(stage, "width 4\nheight 4\nmines 1\nlayout 8000\nmoves\n0 open 3 3\n");
    stage_keys(stage, "End");
    assert_shows(stage, "Won in 0.000 seconds");
    stage_close(stage);
}
END_TEST

START_TEST(the_space_bar_has_its_chinese_name)
{
    struct stage *stage = stage_open(&mines_game, "", "language = \"zh\";");
    watch_text(stage, GUESSES);
    assert_shows(stage, "空格");
    stage_keys(stage, "?");
    assert_lacks(stage, "Space");
    stage_close(stage);
}
END_TEST

START_TEST(its_help_says_how_to_leave_it)
{
    struct stage *stage = watch_guesses();
    stage_keys(stage, "?");
    assert_shows(stage, "5 is the middle");
    assert_shows(stage, "Esc closes");
    stage_close(stage);
}
END_TEST

START_TEST(without_colours_the_played_part_is_no_gap_in_the_bar)
{
    struct stage *stage = watch_guesses();
    stage_display(stage, (struct display){.size = {80, 24}, .depth = DEPTH_NONE});
    stage_keys(stage, "5");
    assert_shows(stage, "▒▒▒");
    assert_lacks(stage, "█");
    stage_close(stage);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("viewer");
    tcase_add_test(tests, it_plays_at_the_chosen_speed_and_rests_when_paused);
    tcase_add_test(tests, keys_and_the_mouse_seek);
    tcase_add_test(tests, guesses_are_marked_and_told_apart);
    tcase_add_test(tests, the_game_in_hand_waits_untouched);
    tcase_add_test(tests, the_game_in_hand_cannot_be_watched);
    tcase_add_test(tests, nor_can_a_game_that_waits_to_be_resumed);
    tcase_add_test(tests, taking_over_gives_a_paused_unranked_game);
    tcase_add_loop_test(tests, odd_replays_take_every_key_in_any_window, 0,
                        CASE_COUNT(odd_replays));
    tcase_add_test(tests, a_name_stays_text_and_every_hint_fits);
    tcase_add_test(tests, tetris_shows_its_well_while_paused_and_can_be_taken_over);
    tcase_add_test(tests, a_torn_last_line_is_left_out_but_a_whole_bad_one_is_refused);
    tcase_add_test(tests, a_replay_does_not_say_that_the_watcher_won);
    tcase_add_test(tests, the_space_bar_has_its_chinese_name);
    tcase_add_test(tests, its_help_says_how_to_leave_it);
    tcase_add_test(tests, without_colours_the_played_part_is_no_gap_in_the_bar);
    return suite_of("viewer", tests);
}
