/* The classic game: gravity, drops, scores, levels and endings. */
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "support/suite.h"
#include "support/tetris_picture.h"
#include "support/tetris_play.h"
#include "tetris/rules/gravity.h"
#include "tetris/rules/rules.h"

START_TEST(nothing_happens_before_the_start)
{
    struct tetris game = tetris_new((struct mode){.level = 1}, 7, &(struct position){0});
    const enum block first = game.queue.coming[0];
    for (int move = TETRIS_START + 1; move < TETRIS_MOVE_COUNT; move++) {
        refuse(&game, (enum tetris_move)move);
    }
    wait_until(&game, 5000);
    ck_assert_int_eq(game.time, 0);
    ck_assert(tetris_deadline(&game) == NEVER);

    play(&game, TETRIS_START);
    ck_assert_int_eq(game.piece.kind, first);
    ck_assert_int_eq(tetris_deadline(&game), 500);
    refuse(&game, TETRIS_START);
}
END_TEST

START_TEST(each_level_is_faster_down_to_a_limit)
{
    const millis intervals[] = {500, 440, 380, 320, 260, 200, 140, 100, 100};
    for (size_t i = 0; i < COUNT_OF(intervals); i++) {
        ck_assert_int_eq(gravity_interval(GRAVITY_CLASSIC, (int)i + 1),
                         (nanos)intervals[i] * NANOS_PER_MILLI);
    }
    ck_assert_int_eq(gravity_interval(GRAVITY_CLASSIC, 1000), (nanos)100 * NANOS_PER_MILLI);
}
END_TEST

START_TEST(a_piece_locks_when_a_step_fails_and_gravity_scores_nothing)
{
    struct tetris game = picture_game("", BLOCK_O);
    wait_until(&game, 499);
    ck_assert_int_eq(lowest_row(&game), 19);
    wait_until(&game, 500);
    ck_assert_int_eq(lowest_row(&game), 18);
    ck_assert_uint_eq(wait_until(&game, 9999), 0);
    ck_assert_str_eq(picture_of(&game.well, &game.piece).text, "....**..../....**....");
    ck_assert_uint_eq(wait_until(&game, 10000), EFFECT_PLACE);
    ck_assert_str_eq(picture_of(&game.well, NULL).text, "....OO..../....OO....");
    ck_assert_int_eq(game.tally.score, 0);
}
END_TEST

START_TEST(steering_neither_hurries_nor_stalls_gravity)
{
    const enum tetris_move moves[] = {TETRIS_LEFT, TETRIS_CLOCKWISE, TETRIS_RIGHT,
                                      TETRIS_COUNTERCLOCKWISE};
    struct tetris game = picture_game("", BLOCK_T);
    for (size_t i = 0; i < 100; i++) {
        wait_until(&game, game.time + 30);
        play(&game, moves[i % COUNT_OF(moves)]);
    }
    ck_assert_int_eq(lowest_row(&game), 19 - 6);
    wait_until(&game, 3400);
    play(&game, TETRIS_SOFT_DROP);
    ck_assert_int_eq(tetris_deadline(&game), 3500);
}
END_TEST

START_TEST(a_soft_drop_scores_a_point_and_never_locks)
{
    struct tetris game = picture_game("", BLOCK_L);
    for (int row = 0; row < 19; row++) {
        play(&game, TETRIS_SOFT_DROP);
    }
    refuse(&game, TETRIS_SOFT_DROP);
    ck_assert_int_eq(game.tally.score, 19);
    for (int column = 0; column < 3; column++) {
        play(&game, TETRIS_LEFT);
    }
    refuse(&game, TETRIS_LEFT);
    wait_until(&game, 500);
    ck_assert_str_eq(picture_of(&game.well, NULL).text, "..L......./LLL.......");
}
END_TEST

START_TEST(a_hard_drop_locks_at_once_and_the_next_piece_gets_a_whole_interval)
{
    struct tetris game = picture_game("...Z......", BLOCK_J);
    const enum block next = game.queue.coming[0];
    wait_until(&game, 990);
    ck_assert_uint_eq(play(&game, TETRIS_HARD_DROP), EFFECT_PLACE);
    ck_assert_str_eq(picture_of(&game.well, NULL).text, "...J....../...JJJ..../...Z......");
    ck_assert_int_eq(game.tally.score, 17);
    ck_assert_int_eq(game.piece.kind, next);
    ck_assert_int_eq(tetris_deadline(&game), 1490);
}
END_TEST

/* An upright I falls 17 rows into column 5 of each of these. */
static const struct {
    const char *before;
    const char *after;
    int points;
} clears[] = {
    {"ZZZZZ.ZZZZ", ".....I..../.....I..../.....I....", 100},
    {"ZZZZZ.ZZZZ/.SSSS.SSSS/ZZZZZ.ZZZZ", ".....I..../.SSSSISSSS", 300},
    {"ZZZZZ.ZZZZ/ZZZZZ.ZZZZ/.SSSS.SSSS/ZZZZZ.ZZZZ", ".SSSSISSSS", 500},
    {"ZZZZZ.ZZZZ/ZZZZZ.ZZZZ/ZZZZZ.ZZZZ/ZZZZZ.ZZZZ", "", 800},
};

static struct tetris about_to_clear(int rows)
{
    struct tetris game = picture_game(clears[rows - 1].before, BLOCK_I);
    play(&game, TETRIS_CLOCKWISE);
    return game;
}

START_TEST(clears_score_the_same_at_any_level_and_by_any_drop)
{
    struct tetris dropped = about_to_clear(_i + 1);
    struct tetris fallen = dropped;
    dropped.tally.level = 9;
    const unsigned feat = _i == 3 ? EFFECT_FEAT : 0;
    ck_assert_uint_eq(play(&dropped, TETRIS_HARD_DROP), EFFECT_PLACE | EFFECT_CLEAR | feat);
    ck_assert_str_eq(picture_of(&dropped.well, NULL).text, clears[_i].after);
    ck_assert_int_eq(dropped.tally.score, 17 + clears[_i].points);
    ck_assert_int_eq(dropped.tally.rows, _i + 1);

    wait_until(&fallen, 9000);
    ck_assert_int_eq(fallen.tally.score, clears[_i].points);
}
END_TEST

START_TEST(every_tenth_row_raises_the_level_and_the_speed)
{
    struct tetris short_of_it = about_to_clear(2);
    short_of_it.mode.level = 3;
    short_of_it.tally = (struct tally){.rows = 7, .level = 3};
    play(&short_of_it, TETRIS_HARD_DROP);
    ck_assert_int_eq(short_of_it.tally.level, 3);

    struct tetris past_it = about_to_clear(2);
    past_it.mode.level = 3;
    past_it.tally = (struct tally){.rows = 9, .level = 3};
    ck_assert_uint_ne(play(&past_it, TETRIS_HARD_DROP) & EFFECT_FEAT, 0);
    ck_assert_int_eq(past_it.tally.level, 4);
    ck_assert_int_eq(tetris_deadline(&past_it), 320);
}
END_TEST

START_TEST(the_game_is_over_when_a_new_piece_has_no_room)
{
    struct tetris dropped = picture_game("", BLOCK_O);
    well_set(&dropped.well, (struct point){4, 18}, BLOCK_Z);
    struct tetris fallen = dropped;
    ck_assert_uint_eq(play(&dropped, TETRIS_HARD_DROP), EFFECT_PLACE | EFFECT_LOSS);
    ck_assert_int_eq(dropped.phase, PHASE_LOST);
    for (int move = 0; move < TETRIS_MOVE_COUNT; move++) {
        refuse(&dropped, (enum tetris_move)move);
    }

    wait_until(&fallen, 60000);
    ck_assert_int_eq(fallen.phase, PHASE_LOST);
    ck_assert_int_eq(fallen.time, 500);
    ck_assert(tetris_deadline(&fallen) == NEVER);
}
END_TEST

START_TEST(a_block_above_the_rim_is_no_loss_while_there_is_room)
{
    struct tetris game = picture_game("", BLOCK_O);
    well_set(&game.well, (struct point){0, 18}, BLOCK_Z);
    game.piece.box.x = 0;
    play(&game, TETRIS_HARD_DROP);
    ck_assert_int_eq(well_block(&game.well, (struct point){0, 20}), BLOCK_O);
    ck_assert_int_eq(game.phase, PHASE_RUNNING);
}
END_TEST

START_TEST(reaching_or_passing_the_target_wins)
{
    struct tetris game = about_to_clear(_i);
    game.mode = (struct mode){.level = 1, .goal = GOAL_ROWS, .target = 2};
    const bool won = (play(&game, TETRIS_HARD_DROP) & EFFECT_WIN) != 0;
    ck_assert(won == (_i >= 2));
    ck_assert_int_eq(game.phase, won ? PHASE_WON : PHASE_RUNNING);
}
END_TEST

START_TEST(an_empty_header_is_the_classic_game_and_moves_take_no_arguments)
{
    struct seat seat;
    struct error error;
    ck_assert(seat_start(&seat, &tetris_rules, &(struct header){0}, &error));
    ck_assert_int_eq(tetris_of(&seat)->tally.level, 1);
    ck_assert_int_eq(tetris_of(&seat)->mode.goal, GOAL_NONE);
    ck_assert(!seat_play(&seat, TETRIS_START, 1, 0));
    ck_assert(!seat_play(&seat, TETRIS_START, 0, 1));
    ck_assert(seat_play(&seat, TETRIS_START, 0, 0));
    seat_free(&seat);
}
END_TEST

static const char *const bad_lines[][2] = {
    {"level", "0"}, {"level", "21"}, {"goal", "glory"}, {"target", "0"}, {"seed", "-1"},
};

START_TEST(a_bad_header_line_is_named)
{
    struct header header = {0};
    struct error error;
    header_set(&header, bad_lines[_i][0], bad_lines[_i][1]);
    ck_assert_ptr_null(tetris_rules.start(&header, &error));
    ck_assert_ptr_nonnull(strstr(error.message, bad_lines[_i][0]));
    header_free(&header);
}
END_TEST

/* If this fails, a change has altered games that people have saved. Make it a new parameter. */
START_TEST(a_log_of_the_first_format_still_gives_its_result)
{
    char text[4096];
    FILE *file = fopen(FIXTURE_DIR "/ctetris/classic-v1.log", "r");
    ck_assert_ptr_nonnull(file);
    const size_t length = fread(text, 1, sizeof text, file);
    fclose(file);

    struct log log = {0};
    struct seat seat;
    struct error error;
    ck_assert_msg(log_parse(&log, &tetris_rules, text, length, &error), "%s", error.message);
    ck_assert_msg(seat_load(&seat, &tetris_rules, &log, log.count, &error), "%s", error.message);
    const struct tetris *game = tetris_of(&seat);
    ck_assert_int_eq(game->phase, PHASE_LOST);
    ck_assert_int_eq(game->time, 56777);
    ck_assert_int_eq(game->tally.score, 1841);
    ck_assert_int_eq(game->tally.rows, 12);
    ck_assert_int_eq(game->tally.level, 2);
    seat_free(&seat);
    log_free(&log);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("classic");
    tcase_add_test(tests, nothing_happens_before_the_start);
    tcase_add_test(tests, each_level_is_faster_down_to_a_limit);
    tcase_add_test(tests, a_piece_locks_when_a_step_fails_and_gravity_scores_nothing);
    tcase_add_test(tests, steering_neither_hurries_nor_stalls_gravity);
    tcase_add_test(tests, a_soft_drop_scores_a_point_and_never_locks);
    tcase_add_test(tests, a_hard_drop_locks_at_once_and_the_next_piece_gets_a_whole_interval);
    tcase_add_loop_test(tests, clears_score_the_same_at_any_level_and_by_any_drop, 0,
                        COUNT_OF(clears));
    tcase_add_test(tests, every_tenth_row_raises_the_level_and_the_speed);
    tcase_add_test(tests, the_game_is_over_when_a_new_piece_has_no_room);
    tcase_add_test(tests, a_block_above_the_rim_is_no_loss_while_there_is_room);
    tcase_add_loop_test(tests, reaching_or_passing_the_target_wins, 1, 4);
    tcase_add_test(tests, an_empty_header_is_the_classic_game_and_moves_take_no_arguments);
    tcase_add_loop_test(tests, a_bad_header_line_is_named, 0, COUNT_OF(bad_lines));
    tcase_add_test(tests, a_log_of_the_first_format_still_gives_its_result);
    Suite *suite = suite_create("tetris rules");
    suite_add_tcase(suite, tests);
    return suite;
}
