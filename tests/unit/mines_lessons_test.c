/* The solver confirms every lesson, drill and exercise from a loss. */
#include <string.h>

#include "base/language.h"
#include "mines/learn/course.h"
#include "mines/learn/drill.h"
#include "mines/learn/mistakes.h"
#include "mines/rules/minefield.h"
#include "mines/rules/rules.h"
#include "mines/solver/reasoning.h"
#include "support/mines_picture.h"
#include "support/suite.h"
#include "ui/text.h"

enum {
    LESSONS = 12,
    ROUNDS = 5
};

static struct reasoning next_step(const struct sight *sight)
{
    struct forecast forecast = forecast_take(sight);
    const struct reasoning step =
        reasoning_next(sight, &forecast, (struct point){0, 0}, WITH_FLAGS);
    forecast_free(&forecast);
    return step;
}

/* Its seat shows just that position, and the simplest step there is of its kind. */
static void check(const struct exercise *exercise)
{
    static const enum next_move_kind kinds[] = {[GOAL_OPEN] = NEXT_SAFE,
                                                [GOAL_FLAG] = NEXT_MINE,
                                                [GOAL_CHORD] = NEXT_SAFE,
                                                [GOAL_UNFLAG] = NEXT_WRONG_FLAG};
    struct seat seat = exercise_seat(exercise);
    struct minefield *field = seat.state;
    ck_assert_int_gt(field->safe_left, 0);
    ck_assert_mem_eq(field->sight.tiles, exercise->sight.tiles,
                     (size_t)grid_area(field->sight.size));
    for (bool more = exercise->goal != GOAL_READ; more;
         more = exercise->goal == GOAL_CLEAR && field->safe_left > 0) {
        struct reasoning step = next_step(&field->sight);
        ck_assert_str_eq(pattern_name(step.proof.pattern), pattern_name(exercise->pattern));
        if (exercise->goal >= GOAL_OPEN && exercise->goal <= GOAL_UNFLAG) {
            ck_assert_int_eq(step.move.kind, kinds[exercise->goal]);
        }
        seat_play(&seat, step.move.kind == NEXT_MINE ? MINES_FLAG : MINES_OPEN, step.move.cell.x,
                  step.move.cell.y);
        reasoning_free(&step);
    }
    seat_free(&seat);
}

START_TEST(each_step_needs_the_idea_of_its_lesson)
{
    struct course *course = course_load();
    const struct lesson *lesson = &course->lessons[_i];
    ck_assert_int_eq(course->count, LESSONS);
    for (int step = 0; step < lesson->step_count; step++) {
        struct exercise exercise = lesson_exercise(lesson, step);
        check(&exercise);
        exercise_free(&exercise);
        for (int language = LANGUAGE_ENGLISH; language <= LANGUAGE_CHINESE; language++) {
            language_use((enum language)language);
            ck_assert_int_le(text_wrapped_height(_(lesson_text(lesson, step)), 78), 2);
        }
    }
    course_destroy(course);
}
END_TEST

START_TEST(each_drill_finds_fresh_positions_that_need_just_that_idea)
{
    struct course *course = course_load();
    const struct lesson *lesson = &course->lessons[_i];
    struct random random = random_seeded(1, 0);
    struct exercise last = {0};
    int tries = 0;
    for (int round = 0; round < ROUNDS; round++) {
        struct exercise found;
        while (!drill_try(lesson->goal, lesson->pattern, &random, &found)) {
            tries++;
        }
        check(&found);
        ck_assert(round == 0 ||
                  memcmp(found.map.mined, last.map.mined, (size_t)grid_area(found.map.size)) != 0);
        exercise_free(&last);
        last = found;
    }
    ck_assert_int_le(tries, 400 * ROUNDS);
    exercise_free(&last);
    course_destroy(course);
}
END_TEST

START_TEST(a_needless_loss_gives_an_exercise_that_holds_however_it_is_turned)
{
    struct seat game = mines_picture_seat("............/............/*.*.*.**.**./.*..........");
    struct mistakes mistakes = {0};
    seat_play(&game, MINES_OPEN, 0, 0);
    mistakes_add(&mistakes, &game);
    ck_assert_int_eq(mistakes.count, 0);
    seat_play(&game, MINES_OPEN, 2, 2);
    mistakes_add(&mistakes, &game);
    ck_assert_int_eq(mistakes.count, 1);
    ck_assert_int_lt(mistakes.items[0].map.size.width, 12);
    for (unsigned symmetry = 0; symmetry < SYMMETRY_COUNT; symmetry++) {
        struct exercise turned = exercise_turned(&mistakes.items[0], symmetry);
        struct forecast forecast = forecast_take(&turned.sight);
        ck_assert(chance_is_mine(forecast_chance(&forecast, turned.mark)));
        ck_assert_int_eq(turned.pattern, PATTERN_ONE_TWO_ONE);
        forecast_free(&forecast);
        exercise_free(&turned);
    }
    mistakes_free(&mistakes);
    seat_free(&game);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("mines lessons");
    tcase_add_loop_test(tests, each_step_needs_the_idea_of_its_lesson, 0, LESSONS);
    tcase_add_loop_test(tests, each_drill_finds_fresh_positions_that_need_just_that_idea, 0,
                        LESSONS);
    tcase_add_test(tests, a_needless_loss_gives_an_exercise_that_holds_however_it_is_turned);
    return suite_of("mines lessons", tests);
}
