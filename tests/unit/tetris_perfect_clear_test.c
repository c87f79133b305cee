/* The perfect-clear solver against published counts, and its solutions against the real rules. */
#include <string.h>

#include "support/bot_game.h"
#include "support/suite.h"
#include "support/tetris_picture.h"
#include "support/tetris_place.h"
#include "tetris/bot/perfect_clear.h"
#include "tetris/formats/queue_pattern.h"
#include "tetris/rules/rules.h"

#define PCO_PLACED "XXXXX....X/XXXXXX...X/XXXXXXX..X/XXXXXX...X"
#define PCO_HELD "XXXXX...../XXXXXX..../XXXXXXX.../XXXXXX...."
#define GRACE "XXXXXX..../XXXXXX..../XXXXXX..../XXXXXX...."

/* All but the last two are those of solution-finder's own tests. */
static const struct {
    const char *field;
    const char *pattern;
    int solved;
    int total;
} counts[] = {
    {PCO_PLACED, "*p4", 514, 840},
    {PCO_HELD, "I,*p4", 711, 840},
    {PCO_HELD, "*p5", 1672, 2520},
    {GRACE, "T, *p4", 744, 840},
    {GRACE, "*p5", 1776, 2520},
    {"XXXXXX....", "[^TSZ]", 1, 4}, /* one line is enough */
    {"XXXXXXXX../XXXXXXXX..", "[tio]p2", 4, 6},
};

static enum clear_state solve(struct perfect_clear *search, const struct clear_problem *problem,
                              struct clear_solution *solution)
{
    enum clear_state state = CLEAR_SEARCHING;
    perfect_clear_begin(search, problem);
    while (state == CLEAR_SEARCHING) {
        state = perfect_clear_search(search, 100, solution);
    }
    return state;
}

START_TEST(the_counts_are_the_published_ones)
{
    struct perfect_clear *search =
        perfect_clear_create(ROTATION_SRS, _i % 2 ? CLEAR_ONE_QUEUE : CLEAR_MANY_QUEUES);
    struct clear_problem problem = {picture_read(counts[_i / 2].field), .has_hold = true};
    struct queue_pattern pattern;
    struct clear_solution solution;
    struct error error;
    ck_assert(queue_pattern_parse(&pattern, counts[_i / 2].pattern, &error));
    int solved = 0;
    for (int number = 0; number < pattern.total; number++) {
        enum block pieces[PATTERN_LENGTH_LIMIT];
        queue_pattern_queue(&pattern, number, pieces);
        problem.count = pattern.length;
        memcpy(problem.pieces, pieces, (size_t)pattern.length * sizeof *pieces);
        solved += solve(search, &problem, &solution) == CLEAR_FOUND;
    }
    ck_assert_int_eq(pattern.total, counts[_i / 2].total);
    ck_assert_int_eq(solved, counts[_i / 2].solved);
    perfect_clear_destroy(search);
}
END_TEST

START_TEST(a_solution_empties_the_well_by_the_real_rules)
{
    struct perfect_clear *search = perfect_clear_create(ROTATION_SRS, CLEAR_ONE_QUEUE);
    for (uint64_t seed = 0; seed < 20; seed++) {
        struct seat seat = bot_game_start("marathon", seed);
        struct queue queue = tetris_of(&seat)->queue;
        struct clear_problem problem = {.has_hold = true};
        struct clear_solution solution;
        while (problem.count <= CLEAR_PIECES) {
            problem.pieces[problem.count++] = queue_take(&queue);
        }
        ck_assert_int_eq(solve(search, &problem, &solution), CLEAR_FOUND);
        seat_play(&seat, TETRIS_START, 0, 0);
        for (int i = 0; i < solution.count; i++) {
            tetris_place(&seat, solution.pieces[i]);
        }
        ck_assert_int_eq(tetris_of(&seat)->tally.perfect_clears, 1);
        seat_free(&seat);
    }
    perfect_clear_destroy(search);
}
END_TEST

START_TEST(a_spent_hold_is_not_used_for_the_first_piece)
{
    struct perfect_clear *search = perfect_clear_create(ROTATION_SRS, CLEAR_ONE_QUEUE);
    struct clear_problem problem = {picture_read("XXXXXX...."), {BLOCK_O}, 1, BLOCK_I, true, true};
    struct clear_solution solution;
    ck_assert_int_eq(solve(search, &problem, &solution), CLEAR_IMPOSSIBLE);
    problem.hold_spent = false;
    ck_assert_int_eq(solve(search, &problem, &solution), CLEAR_FOUND);
    perfect_clear_destroy(search);
}
END_TEST

static const char *const faults[][2] = {
    {"", "character 1: a piece is"},
    {"*p8", "from 1 to 7"},
    {"[TT]p2", "twice"},
    {"[TI", "has no ]"},
    {"I,,O", "character 3"},
    {"*p7,*p7", "more than 1,000,000"},
    {"[^IOTSZJL]", "no piece"},
    {"X", "a piece is one of"},
};

START_TEST(a_bad_pattern_is_refused_with_the_cause)
{
    struct queue_pattern pattern;
    struct error error;
    ck_assert(!queue_pattern_parse(&pattern, faults[_i][0], &error));
    ck_assert_msg(strstr(error.message, faults[_i][1]) != NULL, "%s", error.message);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("perfect clears");
    tcase_add_loop_test(tests, the_counts_are_the_published_ones, 0, 2 * CASE_COUNT(counts));
    tcase_add_test(tests, a_solution_empties_the_well_by_the_real_rules);
    tcase_add_test(tests, a_spent_hold_is_not_used_for_the_first_piece);
    tcase_add_loop_test(tests, a_bad_pattern_is_refused_with_the_cause, 0, CASE_COUNT(faults));
    return suite_of("perfect clears", tests);
}
