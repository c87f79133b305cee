/* The bytes that play costs on an 80x24 xterm, in the usual look and with low bandwidth. */
#include <stdlib.h>

#include "mines/game.h"
#include "support/rig.h"
#include "support/suite.h"
#include "term/painter.h"
#include "tetris/game.h"

enum {
    PIECES = 28,
    MOVES_EACH = 4,
    TWO_SLOW_SECONDS = 1920, /* bytes at 9600 bit/s */
};

static const char low_bandwidth[] = "low_bandwidth = true;";

/* Means. A move costs vitetris 105 bytes, tetris-bsd 63 and freesweep 28. */
static const struct {
    const char *config;
    size_t piece_move;
    size_t cursor_move;
} budgets[] = {{NULL, 194, 70}, {low_bandwidth, 47, 14}};

static struct painter *open_painter(void)
{
    setenv("TERM", "xterm-256color", 1);
    unsetenv("NO_COLOR");
    struct error error;
    struct painter *painter = painter_open(&error);
    ck_assert_ptr_nonnull(painter);
    return painter;
}

static size_t cost_of(struct rig *rig, struct painter *painter, const char *keys)
{
    struct buffer sent = {0};
    rig_keys(rig, keys);
    painter_paint(painter, &rig->canvas, &sent);
    const size_t length = sent.length;
    buffer_free(&sent);
    ck_assert_uint_gt(length, 0);
    return length;
}

START_TEST(a_sideways_move_is_within_its_budget)
{
    struct painter *painter = open_painter();
    struct rig *rig = rig_open(&tetris_game, "--mode marathon --seed 1", budgets[_i].config);
    size_t total = 0;
    rig_keys(rig, "Enter");
    for (int piece = 0; piece < PIECES; piece++) {
        static const char *const drops[] = {"Left Left Left Space", "Right Right Right Right Space",
                                            "Space"};
        cost_of(rig, painter, "Down Down Down");
        for (int move = 0; move < MOVES_EACH; move++) {
            total += cost_of(rig, painter, move % 2 == 0 ? "Left" : "Right");
        }
        rig_keys(rig, drops[piece % CASE_COUNT(drops)]);
    }
    ck_assert_uint_le(total / PIECES / MOVES_EACH, budgets[_i].piece_move);
    rig_close(rig);
    painter_close(painter);
}
END_TEST

START_TEST(a_cursor_move_is_within_its_budget)
{
    static const char *const walk[] = {"Right", "Down", "Right", "Down",
                                       "Right", "Up",   "Left",  "Down"};
    struct painter *painter = open_painter();
    struct rig *rig = rig_open(&mines_game, "--level expert --seed 1", budgets[_i].config);
    size_t total = 0;
    cost_of(rig, painter, "Right Space");
    const int steps = 3 * CASE_COUNT(walk);
    for (int step = 0; step < steps; step++) {
        total += cost_of(rig, painter, walk[step % CASE_COUNT(walk)]);
    }
    ck_assert_uint_le(total / (size_t)steps, budgets[_i].cursor_move);
    rig_close(rig);
    painter_close(painter);
}
END_TEST

START_TEST(a_whole_screen_crosses_a_slow_link_in_two_seconds)
{
    struct painter *painter = open_painter();
    struct rig *rig = _i == 0 ? rig_open(&mines_game, "--level expert --seed 1", low_bandwidth)
                              : rig_open(&tetris_game, "--mode marathon --seed 1", low_bandwidth);
    ck_assert_uint_le(cost_of(rig, painter, _i == 0 ? "Right" : "Enter"), TWO_SLOW_SECONDS);
    rig_close(rig);
    painter_close(painter);
}
END_TEST

START_TEST(the_terminals_cursor_marks_the_cell_but_not_through_a_dialog)
{
    struct rig *rig = rig_open(&mines_game, "", low_bandwidth);
    rig_keys(rig, "Right");
    const struct point before = rig->canvas.cursor;
    rig_keys(rig, "Right");
    ck_assert(rig->canvas.cursor_visible);
    ck_assert_int_gt(rig->canvas.cursor.x, before.x);
    rig_keys(rig, "?");
    ck_assert(!rig->canvas.cursor_visible);
    rig_close(rig);
}
END_TEST

START_TEST(a_race_clock_shows_whole_seconds)
{
    struct rig *rig = rig_open(&tetris_game, "--mode sprint", low_bandwidth);
    rig_keys(rig, "Enter");
    rig_wait(rig, (millis)10 * MILLIS_PER_SECOND);
    assert_shows(rig, "0:0");
    ck_assert_int_lt(rig->wake_ups, 30);
    rig_close(rig);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("bandwidth");
    tcase_add_loop_test(tests, a_sideways_move_is_within_its_budget, 0, CASE_COUNT(budgets));
    tcase_add_loop_test(tests, a_cursor_move_is_within_its_budget, 0, CASE_COUNT(budgets));
    tcase_add_loop_test(tests, a_whole_screen_crosses_a_slow_link_in_two_seconds, 0, 2);
    tcase_add_test(tests, the_terminals_cursor_marks_the_cell_but_not_through_a_dialog);
    tcase_add_test(tests, a_race_clock_shows_whole_seconds);
    return suite_of("bandwidth", tests);
}
