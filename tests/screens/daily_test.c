/* The daily challenge at home. */
#include <string.h>

#include "mines/game.h"
#include "session/record_lists.h"
#include "store/daily_file.h"
#include "support/mines_rig.h"
#include "support/rig.h"
#include "support/suite.h"
#include "sys/clock.h"
#include "sys/files.h"
#include "tetris/game.h"
#include "tetris/rules/rules.h"

START_TEST(everyone_gets_the_same_game_whatever_their_config)
{
    struct rig *one = rig_open(&tetris_game, "--daily", NULL);
    const enum rotation usual = tetris_of(one->seat)->mode.rotation;
    rig_close(one);
    struct rig *other = rig_open(&tetris_game, "--daily",
                                 "srs_plus = true; modes = ({ name = \"sprint\"; target = 1; });");
    const struct tetris *game = tetris_of(other->seat);
    ck_assert_uint_eq(game->seed, daily_seed("ctetris", daily_day_of(other->seat), ""));
    ck_assert_int_eq(game->mode.target, 40);
    ck_assert_int_eq(game->mode.rotation, usual);
    ck_assert_int_eq(session_stage(other->session), STAGE_COUNTDOWN);
    rig_close(other);
}
END_TEST

/* The first eight bytes of what `printf 'cmines daily 20816' | sha1sum` prints. */
START_TEST(the_seed_of_a_day_never_changes)
{
    ck_assert_uint_eq(daily_seed("cmines", 20816, ""), UINT64_C(0xbc878ba8e1d6dd8c));
}
END_TEST

START_TEST(the_first_attempt_gives_a_line_to_share_even_if_it_is_resumed)
{
    struct rig *rig = rig_open(&mines_game, "--daily", NULL);
    rig_keys(rig, "Space");
    rig_wait(rig, 2500);
    rig_close(rig);
    rig = rig_open(&mines_game, "", NULL);
    rig_resume(rig);
    rig_keys(rig, "p");
    mines_rig_win(rig);
    assert_shows(rig, ": 2.500 s, streak 1");
    rig_wait(rig, LATE_INPUT_TIME);
    rig_click_text(rig, "Copy");
    ck_assert_ptr_nonnull(strstr(buffer_text(&rig->session->clipboard), "cmines daily 2"));
    ck_assert_ptr_nonnull(strstr(buffer_text(&rig->session->exit_text), "2.500 s"));
    assert_lacks(rig, "unranked");
    rig_click_text(rig, "Retry");
    assert_shows(rig, "unranked");
    mines_rig_win(rig);
    assert_shows(rig, ": 2.500 s, streak 1");
    rig_close(rig);
}
END_TEST

START_TEST(help_or_a_second_start_solves_nothing)
{
    struct rig *rig = rig_open(&mines_game, "--daily", NULL);
    rig_keys(rig, "Space");
    if (_i == 0) {
        rig_keys(rig, "t Right Enter");
    } else {
        rig_keys(rig, "n Right Enter Alt-g Down Down Enter");
        rig_keys(rig, "Enter");
    }
    mines_rig_win(rig);
    assert_shows(rig, "Days solved in a row: 0");
    rig_close(rig);
}
END_TEST

static struct daily_standing standing_on(int day)
{
    struct daily_standing standing;
    struct error error;
    ck_assert_msg(daily_file_read("cmines", day, &standing, &error), "%s", error.message);
    return standing;
}

static void note(int day, int number, enum daily_result result)
{
    struct error error;
    ck_assert_int_eq(
        daily_file_note("cmines", (struct daily_attempt){day, number, result, 1000}, &error),
        ATTEMPT_DONE);
}

/* Both formats hold a streak of three that ends on that day. */
START_TEST(a_stored_streak_grows_by_the_next_day_and_by_no_later_one)
{
    enum {
        STORED_DAY = 20816
    };
    struct buffer text = {0};
    struct error error;
    ck_assert(
        file_read(_i < 2 ? FIXTURE_DIR "/cmines/daily-1.cfg" : FIXTURE_DIR "/cmines/daily-2.cfg",
                  4096, &text, &error));
    scratch_write(rig_home(), ".local/share/cmines/daily.cfg", buffer_text(&text));
    buffer_free(&text);
    const int day = STORED_DAY + 1 + _i % 2;
    note(day, 1, DAILY_SOLVED);
    ck_assert_int_eq(standing_on(STORED_DAY).attempt.time, 83456);
    ck_assert_int_eq(standing_on(day).streak, _i % 2 == 0 ? 4 : 1);
    ck_assert_int_eq(standing_on(day).best_streak, 5);
    ck_assert_int_eq(standing_on(day + 2).streak, 0);
    note(day + 1, 1, DAILY_MISSED);
    ck_assert_int_eq(standing_on(day + 1).streak, 0);
}
END_TEST

static const struct {
    const struct game *game;
    const char *key;
} slips[] = {{&mines_game, "n"},  {&mines_game, "1"}, {&mines_game, "t"},  {&mines_game, "o"},
             {&mines_game, "v"},  {&mines_game, "r"}, {&mines_game, "F3"}, {&tetris_game, "n"},
             {&tetris_game, "r"}, {&tetris_game, "e"}};

START_TEST(no_single_key_gives_up_the_first_attempt)
{
    struct rig *rig = rig_open(slips[_i].game, "--daily", NULL);
    rig_wait(rig, 4000);
    rig_keys(rig, "Space");
    rig_keys(rig, slips[_i].key);
    assert_shows(rig, "Give up the daily challenge?");
    rig_keys(rig, "Enter");
    ck_assert(daily_is_first_attempt(rig->seat));
    rig_keys(rig, slips[_i].key);
    rig_click_text(rig, "[ Give up");
    ck_assert(!daily_is_first_attempt(rig->seat));
    rig_close(rig);
}
END_TEST

START_TEST(a_retry_deals_the_same_sprint_and_counts_only_if_none_has_begun)
{
    struct rig *rig = rig_open(&tetris_game, "--daily", NULL);
    const uint64_t seed = tetris_of(rig->seat)->seed;
    rig_wait(rig, _i == 0 ? 0 : 4000);
    rig_keys(rig, _i == 0 ? "r" : "Space r Right Enter");
    ck_assert_uint_eq(tetris_of(rig->seat)->seed, seed);
    ck_assert_int_eq(tetris_of(rig->seat)->mode.target, 40);
    ck_assert_int_eq(daily_is_first_attempt(rig->seat), _i == 0);
    rig_close(rig);
}
END_TEST

static bool shows_next_piece(struct rig *rig)
{
    enum {
        PREVIEW_ROWS = 4
    };
    struct point heading;
    ck_assert(rig_find(rig, "NEXT", &heading));
    for (int y = heading.y; y < heading.y + PREVIEW_ROWS; y++) {
        for (int x = heading.x; x < rig->canvas.size.width; x++) {
            if (canvas_cell(&rig->canvas, x, y)->code == '[') {
                return true;
            }
        }
    }
    return false;
}

START_TEST(the_pieces_are_hidden_until_the_first_attempt_has_begun)
{
    struct rig *rig = rig_open(&tetris_game, "--daily", NULL);
    rig_display(rig,
                (struct display){.size = rig->canvas.size, .depth = DEPTH_NONE, .ascii = true});
    ck_assert(!shows_next_piece(rig));
    rig_wait(rig, 4000);
    ck_assert(shows_next_piece(rig));
    rig_close(rig);
}
END_TEST

START_TEST(the_attempt_begins_when_the_board_is_shown)
{
    struct rig *rig = rig_open(&mines_game, "--daily", NULL);
    ck_assert_int_eq(standing_on(clock_day()).attempt.result, DAILY_OPEN);
    rig_keys(rig, "F3");
    assert_shows(rig, "Give up the daily challenge?");
    rig_wait(rig, 5000);
    rig_keys(rig, "Escape");
    mines_rig_win(rig);
    assert_shows(rig, ": 5.000 s, streak 1");
    assert_shows(rig, "The next challenge comes in");
    rig_close(rig);
}
END_TEST

START_TEST(a_day_from_a_wrong_clock_stops_no_other_and_breaks_no_streak)
{
    rig_home();
    note(clock_day() - 1, 1, DAILY_SOLVED);
    note(clock_day() + 365, 2, DAILY_SOLVED);
    struct rig *rig = rig_open(&mines_game, "--daily", NULL);
    mines_rig_win(rig);
    assert_shows(rig, "streak 2");
    rig_close(rig);
}
END_TEST

START_TEST(none_starts_that_cannot_be_recorded)
{
    scratch_write(rig_home(),
                  _i == 0 ? ".local/share/cmines/unfinished" : ".local/share/cmines/daily.cfg",
                  "version = 99;");
    struct rig *rig = rig_open(&mines_game, "--daily", NULL);
    assert_shows(rig, "cannot be recorded");
    ck_assert_int_eq(daily_day_of(rig->seat), NO_DAY);
    ck_assert_uint_eq(stored_count("cmines", SHELF_UNFINISHED), 0);
    rig_close(rig);
    ck_assert(_i == 1 || standing_on(clock_day()).attempt.result == DAILY_UNTRIED);
}
END_TEST

START_TEST(the_first_sprint_enters_the_own_table_and_one_that_never_began_is_none)
{
    struct rig *rig = rig_open(&tetris_game, "--daily", NULL);
    rig_keys(rig, "e");
    assert_lacks(rig, "v115@");
    rig_close(rig);
    for (int attempt = 0; attempt < 2; attempt++) {
        rig = rig_open(&tetris_game, "--daily", NULL);
        ck_assert(daily_is_first_attempt(rig->seat) == (attempt == 0));
        rig_wait(rig, 4000);
        while (seat_play(rig->seat, TETRIS_HARD_DROP, 0, 0)) {
        }
        rig_settle(rig);
        assert_shows(rig, "missed");
        rig_close(rig);
    }
    rig = rig_open(&tetris_game, "--mode sprint", NULL);
    ck_assert_int_eq(records_of(&tetris_game, rig->seat).played, 1);
    rig_close(rig);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("daily");
    tcase_add_test(tests, everyone_gets_the_same_game_whatever_their_config);
    tcase_add_test(tests, the_seed_of_a_day_never_changes);
    tcase_add_test(tests, the_first_attempt_gives_a_line_to_share_even_if_it_is_resumed);
    tcase_add_loop_test(tests, help_or_a_second_start_solves_nothing, 0, 2);
    tcase_add_loop_test(tests, a_stored_streak_grows_by_the_next_day_and_by_no_later_one, 0, 4);
    tcase_add_loop_test(tests, no_single_key_gives_up_the_first_attempt, 0, CASE_COUNT(slips));
    tcase_add_loop_test(tests, a_retry_deals_the_same_sprint_and_counts_only_if_none_has_begun, 0,
                        2);
    tcase_add_test(tests, the_pieces_are_hidden_until_the_first_attempt_has_begun);
    tcase_add_test(tests, the_attempt_begins_when_the_board_is_shown);
    tcase_add_test(tests, a_day_from_a_wrong_clock_stops_no_other_and_breaks_no_streak);
    tcase_add_loop_test(tests, none_starts_that_cannot_be_recorded, 0, 2);
    tcase_add_test(tests, the_first_sprint_enters_the_own_table_and_one_that_never_began_is_none);
    return suite_of("daily", tests);
}
