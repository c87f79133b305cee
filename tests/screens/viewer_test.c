#include "screens/viewer/viewer.h"

#include <string.h>

#include "mines/game.h"
#include "screens/viewer/bars.h"
#include "session/replay_file.h"
#include "support/mines_rig.h"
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

static void watch(struct rig *rig, struct seat *replay)
{
    rig_replay(rig, replay);
    rig_resize(rig, 80, 24);
    rig_wait(rig, MOMENT);
}

static void watch_text(struct rig *rig, const char *body)
{
    struct buffer text = {0};
    struct seat replay;
    struct error error;
    buffer_printf(&text, "cmines log 1\n%s", body);
    ck_assert_msg(replay_parse(mines_game.rules, mines_game.files->import, buffer_text(&text),
                               text.length, &replay, &error),
                  "%s", error.message);
    buffer_free(&text);
    watch(rig, &replay);
}

static struct rig *watch_guesses(void)
{
    struct rig *rig = mines_rig_open("--level expert");
    watch_text(rig, GUESSES);
    return rig;
}

static const struct viewer *viewer_of(const struct rig *rig)
{
    return rig->session->screens.stack[0]->state;
}

static void assert_time_after(struct rig *rig, const char *keys, millis time)
{
    rig_keys(rig, keys);
    ck_assert_int_eq(viewer_of(rig)->head.time, time);
}

START_TEST(it_plays_at_the_chosen_speed_and_rests_when_paused)
{
    struct rig *rig = watch_guesses();
    rig_keys(rig, "Home + +");
    assert_shows(rig, "4x");
    rig_wait(rig, SECOND);
    assert_time_after(rig, "- - - - - -", 4000);
    assert_shows(rig, "1/4x");
    rig_wait(rig, SECOND);
    assert_time_after(rig, "Space", 4250);
    assert_shows(rig, "0:04.25/0:20.00");
    ck_assert_int_eq(app_deadline(&rig->app), NEVER);
    rig_keys(rig, "Space");
    rig_wait(rig, AGE);
    assert_shows(rig, "0:20.00/0:20.00");
    ck_assert_int_eq(app_deadline(&rig->app), NEVER);
    assert_time_after(rig, "Space", 0);
    rig_close(rig);
}
END_TEST

START_TEST(keys_and_the_mouse_seek)
{
    struct rig *rig = watch_guesses();
    assert_time_after(rig, "Space End", 20000);
    assert_time_after(rig, "Left", 15000);
    assert_time_after(rig, "3", 6000);
    assert_time_after(rig, ".", 10000);
    assert_time_after(rig, ",", 2000);
    assert_time_after(rig, "Left", 0);
    const struct rect bar = viewer_bars_progress(viewer_of(rig), session_area(rig->session));
    rig_mouse(rig, GESTURE_PRESS, BUTTON_LEFT, (struct point){bar.x + bar.width - 1, 0});
    ck_assert_int_eq(viewer_of(rig)->head.time, 20000);
    rig_mouse(rig, GESTURE_DRAG, BUTTON_LEFT, (struct point){0, 5});
    rig_mouse(rig, GESTURE_RELEASE, BUTTON_LEFT, (struct point){0, 5});
    ck_assert_int_eq(viewer_of(rig)->head.time, 0);
    rig_click_text(rig, "step");
    ck_assert_int_eq(viewer_of(rig)->head.time, 2000);
    rig_close(rig);
}
END_TEST

START_TEST(guesses_are_marked_and_told_apart)
{
    struct rig *rig = watch_guesses();
    assert_shows(rig, "─~─");
    assert_shows(rig, "─^─");
    assert_time_after(rig, "g", 2000);
    assert_shows(rig, "A guess was forced: the risk was 12.5%");
    assert_time_after(rig, "g", 10000);
    assert_shows(rig, "A needless guess. ✓ marks what was safe; the risk taken was 25%");
    assert_time_after(rig, "g", 10000);
    assert_shows(rig, "No other guess");
    assert_time_after(rig, "G Right", 7000);
    assert_lacks(rig, "forced");
    rig_keys(rig, "o");
    rig_wait(rig, MOMENT);
    assert_shows(rig, "Chance of a mine");
    rig_close(rig);
}
END_TEST

START_TEST(the_game_in_hand_waits_untouched)
{
    struct rig *rig = mines_rig_open("--level expert");
    rig_keys(rig, "Space");
    rig_wait(rig, SECOND);
    const struct seat *live = rig->seat;
    const uint32_t digest = live->rules->digest(live->state);
    watch_text(rig, GUESSES "21000 open 0 0\n");
    rig_keys(rig, "o f n");
    rig_wait(rig, AGE);
    assert_shows(rig, "Game lost");
    rig_keys(rig, "?");
    assert_shows(rig, "Slower, faster");
    rig_keys(rig, "Escape Escape");
    assert_shows(rig, "Paused");
    ck_assert_int_eq(seat_summary(live).time, SECOND);
    ck_assert_uint_eq(live->rules->digest(live->state), digest);
    ck_assert(seat_is_ranked(live));
    rig_close(rig);
}
END_TEST

START_TEST(the_game_in_hand_cannot_be_watched)
{
    struct rig *rig = mines_rig_open("--level expert");
    rig_keys(rig, "Space");
    const struct seat *live = rig->seat;
    struct seat copy;
    struct error error;
    ck_assert(seat_load(&copy, live->rules, &live->log, live->log.count, &error));
    watch(rig, &copy);
    assert_shows(rig, "That ranked game is still open");
    ck_assert_int_eq(rig->session->screens.count, 0);
    rig_close(rig);
}
END_TEST

START_TEST(nor_can_a_game_that_waits_to_be_resumed)
{
    struct rig *rig = mines_rig_open("--level expert");
    rig_keys(rig, "Space");
    rig_settle(rig);
    struct seat copy;
    struct error error;
    ck_assert(replay_load(&mines_game, rig->app.saves.current.live.path, &copy, &error));
    rig_close(rig);

    rig = mines_rig_open("--level expert");
    watch(rig, &copy);
    assert_shows(rig, "That ranked game is still open");
    rig_close(rig);
}
END_TEST

START_TEST(taking_over_gives_a_paused_unranked_game)
{
    struct rig *rig = mines_rig_open("--level expert");
    watch_text(rig, GUESSES "20000 open 0 0\n");
    rig_keys(rig, "End t");
    assert_shows(rig, "The game is over here");
    rig_keys(rig, "3 t");
    rig_wait(rig, SECOND);
    assert_shows(rig, "Paused");
    assert_shows(rig, "unranked");
    ck_assert_int_eq(seat_summary(rig->seat).time, 6000);
    ck_assert_uint_eq(log_without_notes(&rig->seat->log, rig->seat->log.count), 2);
    rig_close(rig);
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
    struct rig *rig = mines_rig_open("--level expert");
    watch_text(rig, odd_replays[_i]);
    for (int width = 80; width >= 30; width -= 25) {
        rig_resize(rig, width, 14);
        rig_keys(rig, "o Home");
        rig_wait(rig, MOMENT);
        rig_keys(rig, ". . , g G 5 Right End Space");
        rig_click(rig, BUTTON_LEFT, (struct point){width / 2, 0});
        rig_wait(rig, MOMENT);
        assert_shows(rig, "0:00.00");
        ck_assert_int_eq(app_deadline(&rig->app), NEVER);
    }
    rig_close(rig);
}
END_TEST

START_TEST(a_name_stays_text_and_every_hint_fits)
{
    struct rig *rig = mines_rig_open("--level expert");
    watch_text(rig,
               "player 高手\033[2J with a name that goes on and on and on and on and on\n" GUESSES);
    assert_shows(rig, "高手");
    assert_shows(rig, "[2J with");
    ck_assert_ptr_null(strchr(rig_screen(rig), '\033'));
    assert_shows(rig,
                 "Space pause  Enter review  Esc back  ? help  -+ speed  ,. step  t take over");
    rig_close(rig);
}
END_TEST

START_TEST(tetris_shows_its_well_while_paused_and_can_be_taken_over)
{
    struct rig *rig = rig_open(&tetris_game, "", "ascii = true;");
    struct seat replay;
    struct error error;
    ck_assert(replay_load(&tetris_game, FIXTURE_DIR "/ctetris/classic-v1.log", &replay, &error));
    watch(rig, &replay);
    rig_keys(rig, "Space Home");
    assert_lacks(rig, "to start");
    rig_keys(rig, "5");
    assert_shows(rig, "[][]");
    ck_assert_int_eq(app_deadline(&rig->app), NEVER);
    const struct rules *rules = tetris_game.rules;
    const uint32_t digest = rules->digest(viewer_of(rig)->head.state);
    rig_keys(rig, "t");
    assert_shows(rig, "Paused");
    ck_assert_uint_eq(rules->digest(rig->seat->state), digest);
    rig_close(rig);
}
END_TEST

START_TEST(a_replay_offers_no_key_to_play_again)
{
    struct rig *rig = rig_open(&tetris_game, "", NULL);
    struct seat replay;
    struct error error;
    ck_assert(replay_load(&tetris_game, FIXTURE_DIR "/ctetris/classic-v1.log", &replay, &error));
    watch(rig, &replay);
    rig_keys(rig, "End");
    assert_shows(rig, "Game over");
    assert_lacks(rig, "to retry");
    rig_close(rig);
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
        ck_assert_msg(
            replay_parse(mines_game.rules, mines_game.files->import, torn, length, &replay, &error),
            "%s", error.message);
        ck_assert_int_eq(seat_summary(&replay).time, 20000);
        seat_free(&replay);
    }
    ck_assert(replay_parse(mines_game.rules, mines_game.files->import, unended, strlen(unended),
                           &replay, &error));
    ck_assert_int_eq(seat_summary(&replay).phase, PHASE_LOST);
    seat_free(&replay);
    ck_assert(!replay_parse(mines_game.rules, mines_game.files->import, bad, strlen(bad), &replay,
                            &error));
}
END_TEST

START_TEST(a_replay_does_not_say_that_the_watcher_won)
{
    struct rig *rig = mines_rig_open("");
    watch_text(rig, "width 4\nheight 4\nmines 1\nlayout 8000\nmoves\n0 open 3 3\n");
    rig_keys(rig, "End");
    assert_shows(rig, "Won in 0.000 seconds");
    rig_close(rig);
}
END_TEST

START_TEST(the_space_bar_has_its_chinese_name)
{
    struct rig *rig = rig_open(&mines_game, "", "language = \"zh\";");
    watch_text(rig, GUESSES);
    assert_shows(rig, "空格");
    rig_keys(rig, "?");
    assert_lacks(rig, "Space");
    rig_close(rig);
}
END_TEST

START_TEST(its_help_says_how_to_leave_it)
{
    struct rig *rig = watch_guesses();
    rig_keys(rig, "?");
    assert_shows(rig, "5 is the middle");
    assert_shows(rig, "Esc closes");
    rig_close(rig);
}
END_TEST

START_TEST(without_colours_the_played_part_is_no_gap_in_the_bar)
{
    struct rig *rig = watch_guesses();
    rig_display(rig, (struct display){.size = {80, 24}, .depth = DEPTH_NONE});
    rig_keys(rig, "5");
    assert_shows(rig, "▒▒▒");
    assert_lacks(rig, "███▒");
    assert_lacks(rig, "█─");
    rig_close(rig);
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
    tcase_add_test(tests, a_replay_offers_no_key_to_play_again);
    tcase_add_test(tests, a_torn_last_line_is_left_out_but_a_whole_bad_one_is_refused);
    tcase_add_test(tests, a_replay_does_not_say_that_the_watcher_won);
    tcase_add_test(tests, the_space_bar_has_its_chinese_name);
    tcase_add_test(tests, its_help_says_how_to_leave_it);
    tcase_add_test(tests, without_colours_the_played_part_is_no_gap_in_the_bar);
    return suite_of("viewer", tests);
}
