#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "mines/rules/deal.h"
#include "mines/rules/minefield.h"
#include "mines/rules/rules.h"
#include "support/mines_picture.h"
#include "support/suite.h"

#define CORNERS "*.../..../...*/*..."

enum {
    MOVE_LIMIT = 6
};

struct story {
    const char *mines;
    const char *moves[MOVE_LIMIT];
    const char *shown;
    enum phase phase;
    int mines_left;
};

static const struct story stories[] = {
    /* Opening. */
    {CORNERS, {"0 open 1 1"}, "####/#1##/####/####", PHASE_RUNNING, 3},
    {CORNERS, {"0 open 3 0"}, "#1../#111/####/####", PHASE_RUNNING, 3},
    {"***/*.*/***", {"0 open 1 1"}, "FFF/F8F/FFF", PHASE_WON, 0},
    {"..*/.../*..", {"0 open 0 0"}, ".1#/12#/###", PHASE_RUNNING, 2},
    {".", {"0 open 0 0"}, ".", PHASE_WON, 0},
    /* Marks. */
    {CORNERS, {"0 flag 0 0", "0 question 1 0"}, "F?##/####/####/####", PHASE_READY, 2},
    {CORNERS, {"0 flag 0 0", "0 unmark 0 0"}, "####/####/####/####", PHASE_READY, 3},
    {CORNERS, {"0 flag 0 0", "0 open 0 0"}, "F###/####/####/####", PHASE_RUNNING, 2},
    {CORNERS, {"0 open 1 1", "5 flag 1 1"}, "####/#1##/####/####", PHASE_RUNNING, 3},
    {"*..", {"0 flag 0 0", "0 flag 1 0", "0 flag 2 0"}, "FFF", PHASE_READY, -2},
    {"*....", {"0 flag 2 0", "0 question 3 0", "0 open 4 0"}, "##F..", PHASE_RUNNING, 0},
    /* Chords. */
    {CORNERS, {"0 open 1 1", "1 chord 1 1"}, "####/#1##/####/####", PHASE_RUNNING, 3},
    {CORNERS, {"0 flag 0 0", "0 chord 1 1"}, "F###/####/####/####", PHASE_RUNNING, 2},
    {CORNERS, {"0 open 1 1", "1 flag 0 0", "2 chord 1 1"}, "F1../1111/111#/####", PHASE_RUNNING, 2},
    {CORNERS,
     {"0 open 1 1", "1 question 0 0", "2 chord 1 1"},
     "?###/#1##/####/####",
     PHASE_RUNNING,
     3},
    {CORNERS,
     {"0 open 1 1", "1 flag 0 0", "1 flag 1 0", "2 chord 1 1"},
     "FF##/#1##/####/####",
     PHASE_RUNNING,
     1},
    /* Losing. */
    {CORNERS, {"0 flag 3 2", "0 flag 1 0", "0 open 0 0"}, "@X##/####/###F/*###", PHASE_LOST, 1},
    {"*./..", {"0 open 1 1", "1 flag 1 0", "2 chord 1 1"}, "@X/11", PHASE_LOST, 0},
};

static void replay(struct seat *seat, const char *text)
{
    char line[ERROR_SIZE];
    snprintf(line, sizeof line, "%s", text);
    struct move move;
    struct error error;
    ck_assert_msg(log_parse_move(line, &mines_rules, &move, &error) &&
                      seat_replay(seat, move, &error),
                  "%s", error.message);
}

START_TEST(moves_give_the_picture)
{
    const struct story *story = &stories[_i];
    struct seat seat = mines_picture_seat(story->mines);
    for (const char *const *move = story->moves; *move != NULL; move++) {
        replay(&seat, *move);
    }
    mines_picture_expect(&seat, story->shown);
    ck_assert_int_eq(seat_summary(&seat).phase, story->phase);
    ck_assert_int_eq(minefield_mines_left(seat.state), story->mines_left);
    seat_free(&seat);
}
END_TEST

START_TEST(the_clock_runs_from_the_first_open_to_the_end)
{
    struct seat seat = mines_picture_seat("*./..");
    seat_play(&seat, MINES_FLAG, 0, 0);
    seat_advance(&seat, 500);
    ck_assert_int_eq(seat_summary(&seat).time, 0);
    seat_play(&seat, MINES_OPEN, 1, 1);
    seat_advance(&seat, 1234567);
    seat_play(&seat, MINES_CHORD, 1, 1);
    seat_advance(&seat, 2000000);
    ck_assert_int_eq(seat_summary(&seat).time, 1234567);
    ck_assert(!seat_play(&seat, MINES_UNMARK, 0, 0));
    seat_free(&seat);
}
END_TEST

START_TEST(wasted_clicks_are_logged_and_counted_but_silent)
{
    struct seat seat = mines_picture_seat(CORNERS);
    seat_play(&seat, MINES_OPEN, 1, 1);
    ck_assert_uint_eq(seat_take_effects(&seat), EFFECT_PLACE);
    seat_play(&seat, MINES_OPEN, 1, 1);
    seat_play(&seat, MINES_FLAG, 1, 1);
    seat_play(&seat, MINES_CHORD, 1, 1);
    ck_assert_uint_eq(seat_take_effects(&seat), 0);
    ck_assert(!seat_play(&seat, MINES_OPEN, 4, 0) && !seat_play(&seat, MINES_FLAG, 0, -1));
    const struct minefield *field = seat.state;
    ck_assert(field->clicks.opens == 2 && field->clicks.marks == 1 && field->clicks.chords == 1);
    ck_assert_uint_eq(seat.log.count, 4);
    seat_free(&seat);
}
END_TEST

START_TEST(only_marks_are_allowed_before_the_deal)
{
    struct header header = mines_picture_header("*./..");
    header_remove(&header, HEADER_LAYOUT);
    struct seat seat;
    struct error error;
    ck_assert(seat_start(&seat, &mines_rules, &header, &error));
    ck_assert(!seat_play(&seat, MINES_OPEN, 1, 1) && !seat_play(&seat, MINES_CHORD, 1, 1));
    ck_assert(seat_play(&seat, MINES_FLAG, 1, 0));
    ck_assert(seat_amend(&seat, HEADER_LAYOUT, "8", &error) && seat_play(&seat, MINES_OPEN, 1, 1));
    mines_picture_expect(&seat, "#F/#1");
    seat_free(&seat);
    header_free(&header);
}
END_TEST

static const struct {
    const char *key;
    const char *value; /* NULL leaves the key out */
    const char *complaint;
} bad_headers[] = {
    {HEADER_WIDTH, NULL, "no \"width\""}, {HEADER_WIDTH, "256", "width"},
    {HEADER_HEIGHT, "0", "height"},       {HEADER_MINES, "2", "has 1 mines, not 2"},
    {HEADER_LAYOUT, "80", "takes 1"},     {HEADER_START, "0,0", "is a mine"},
    {HEADER_START, "2,0", "outside"},     {HEADER_START, "1", "X,Y"},
    {HEADER_SEED, "many", "seed"},
};

START_TEST(a_bad_header_is_refused_with_its_cause)
{
    struct header header = mines_picture_header("*./..");
    header_remove(&header, bad_headers[_i].key);
    if (bad_headers[_i].value != NULL) {
        header_set(&header, bad_headers[_i].key, bad_headers[_i].value);
    }
    struct error error;
    ck_assert_ptr_null(mines_rules.start(&header, &error));
    ck_assert_msg(strstr(error.message, bad_headers[_i].complaint) != NULL, "%s", error.message);
    header_free(&header);
}
END_TEST

START_TEST(the_largest_field_opens_in_one_click)
{
    const struct size size = {GRID_SIDE_LIMIT, GRID_SIDE_LIMIT};
    struct mines_setup setup = {.size = size, .mines = 1, .map = minemap_empty(size)};
    minemap_lay(&setup.map, 0);
    struct minefield *field = minefield_create(&setup);
    ck_assert_uint_eq(minefield_open(field, (struct point){200, 100}), EFFECT_PLACE | EFFECT_WIN);
    minefield_destroy(field);
    mines_setup_free(&setup);
}
END_TEST

/* Loops over every count of mines that a 3x3 field can hold. */
START_TEST(dealing_spares_the_safe_cell_and_favours_no_other)
{
    enum {
        DEALS = 4000,
        CELLS = 9,
        SAFE = 5,
        TOLERANCE = 150 /* more than four standard deviations */
    };
    const struct size size = {3, 3};
    struct random random = random_seeded(1, 0);
    int hits[CELLS] = {0};
    for (int deal = 0; deal < DEALS; deal++) {
        struct minemap map = deal_safe(size, _i, grid_point(size, SAFE), &random);
        for (int cell = 0; cell < CELLS; cell++) {
            hits[cell] += map.mined[cell];
        }
        minemap_free(&map);
    }
    int total = 0;
    for (int cell = 0; cell < CELLS; cell++) {
        total += hits[cell];
        if (cell != SAFE) {
            ck_assert_double_eq_tol(hits[cell], DEALS * _i / (CELLS - 1.0), TOLERANCE);
        }
    }
    ck_assert_int_eq(hits[SAFE], 0);
    ck_assert_int_eq(total, (intmax_t)DEALS * _i);
}
END_TEST

static const struct {
    const char *path;
    enum phase phase;
    millis time;
    const char *shown;
} old_logs[] = {
    {FIXTURE_DIR "/cmines/won-1.log", PHASE_WON, 4321, "F1../1111/111F/F111"},
    {FIXTURE_DIR "/cmines/lost-1.log", PHASE_LOST, 900, "@1../X111/###*/*###"},
};

START_TEST(old_logs_still_play)
{
    char text[BUFSIZ];
    FILE *file = fopen(old_logs[_i].path, "r");
    ck_assert_ptr_nonnull(file);
    const size_t length = fread(text, 1, sizeof text, file);
    fclose(file);

    struct log log;
    struct seat seat;
    struct error error;
    ck_assert_msg(log_parse(&log, &mines_rules, text, length, &error) &&
                      seat_load(&seat, &mines_rules, &log, log.count, &error),
                  "%s", error.message);
    ck_assert_int_eq(log.moves[log.count - 1].kind, MOVE_CHECK);
    ck_assert_int_eq(seat_summary(&seat).phase, old_logs[_i].phase);
    ck_assert_int_eq(seat_summary(&seat).time, old_logs[_i].time);
    mines_picture_expect(&seat, old_logs[_i].shown);
    seat_free(&seat);
    log_free(&log);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("rules");
    tcase_add_loop_test(tests, moves_give_the_picture, 0, COUNT_OF(stories));
    tcase_add_test(tests, the_clock_runs_from_the_first_open_to_the_end);
    tcase_add_test(tests, wasted_clicks_are_logged_and_counted_but_silent);
    tcase_add_test(tests, only_marks_are_allowed_before_the_deal);
    tcase_add_loop_test(tests, a_bad_header_is_refused_with_its_cause, 0, COUNT_OF(bad_headers));
    tcase_add_test(tests, the_largest_field_opens_in_one_click);
    tcase_add_loop_test(tests, dealing_spares_the_safe_cell_and_favours_no_other, 0, 9);
    tcase_add_loop_test(tests, old_logs_still_play, 0, COUNT_OF(old_logs));
    Suite *suite = suite_create("mines rules");
    suite_add_tcase(suite, tests);
    return suite;
}
