/* A modern piece from its entry to its lock: the bag, hold, kicks, gravity and the lock delay. */
#include <stdlib.h>

#include "support/suite.h"
#include "support/tetris_picture.h"
#include "support/tetris_play.h"

static struct tetris marathon(int level, const char *rows, const char *pieces)
{
    struct mode mode = shipped_mode("marathon");
    mode.level = level;
    return play_start(mode, rows, pieces);
}

/* A game that has not started, with one block at `cell`, and T to come. */
static struct tetris with_block_at(struct point cell)
{
    struct position position = {.queue = {{BLOCK_T}, 1}};
    well_set(&position.well, cell, BLOCK_GARBAGE);
    return tetris_new(shipped_mode("marathon"), 0, &position);
}

static void shuffle(struct tetris *game, int shifts)
{
    for (int i = 0; i < shifts; i++) {
        play(game, i % 2 == 0 ? TETRIS_LEFT : TETRIS_RIGHT);
    }
}

START_TEST(each_bag_holds_all_seven_and_starts_with_any)
{
    struct queue queue = queue_start(RANDOMIZER_BAG, 1, &(struct piece_list){{BLOCK_S}, 1});
    ck_assert_int_eq(queue_take(&queue), BLOCK_S);
    int firsts[BLOCK_L + 1] = {0};
    for (int bag = 0; bag < 700; bag++) {
        unsigned seen = 0;
        firsts[queue.coming[0]]++;
        for (int i = 0; i < PIECE_KINDS; i++) {
            seen |= 1U << queue_take(&queue);
        }
        ck_assert_uint_eq(seen, 0xfe);
    }
    for (int kind = BLOCK_I; kind <= BLOCK_L; kind++) {
        ck_assert_int_lt(abs(firsts[kind] - 100), 40);
    }
}
END_TEST

START_TEST(a_piece_enters_above_the_rim_and_drops_a_row_if_it_can)
{
    struct tetris open = with_block_at((struct point){0, 19});
    struct tetris propped = with_block_at((struct point){3, 19});
    struct tetris blocked = with_block_at((struct point){4, 21});
    play(&open, TETRIS_START);
    play(&propped, TETRIS_START);
    ck_assert_int_eq(lowest_row(&open), 19);
    ck_assert_int_eq(open.tally.score, 0);
    ck_assert_int_eq(lowest_row(&propped), 20);
    ck_assert_uint_eq(play(&blocked, TETRIS_START), EFFECT_LOSS);
}
END_TEST

START_TEST(locking_wholly_above_the_rim_loses_but_partly_does_not)
{
    struct tetris above = with_block_at((struct point){0, 19});
    play_keys(&above, "START");
    above.piece.box = (struct point){0, 19};
    play_keys(&above, "HD");
    ck_assert_int_eq(above.phase, PHASE_LOST);

    struct tetris partly = with_block_at((struct point){0, 18});
    play_keys(&partly, "START L L L HD");
    ck_assert_int_eq(partly.phase, PHASE_RUNNING);
}
END_TEST

START_TEST(hold_swaps_once_a_piece_and_starts_it_afresh)
{
    struct tetris game = marathon(1, "", "TIO");
    wait_until(&game, 1700);
    play_keys(&game, "CW L HOLD");
    ck_assert_int_eq(game.piece.kind, BLOCK_I);
    ck_assert_int_eq(tetris_deadline(&game), 2700);
    refuse(&game, TETRIS_HOLD);
    play_keys(&game, "HD HOLD");
    ck_assert_int_eq(game.hold, BLOCK_O);
    ck_assert(game.piece.kind == BLOCK_T && game.piece.facing == FACING_SPAWN);
    ck_assert(point_equal(game.piece.box, (struct point){3, 18}));
}
END_TEST

START_TEST(a_piece_out_of_hold_can_block_out)
{
    struct tetris game = with_block_at((struct point){6, 20});
    game.hold = BLOCK_I;
    play_keys(&game, "START HOLD");
    ck_assert_int_eq(game.phase, PHASE_LOST);
}
END_TEST

START_TEST(classic_has_none_of_the_modern_moves)
{
    struct tetris game = picture_game("", BLOCK_T);
    refuse(&game, TETRIS_HOLD);
    refuse(&game, TETRIS_HALF_TURN);
    refuse(&game, TETRIS_GRAVITY);
}
END_TEST

START_TEST(the_floor_kicks_a_turn_up)
{
    struct tetris game = marathon(1, "", "T");
    play_keys(&game, "SD 180");
    ck_assert_str_eq(picture_of(&game.well, &game.piece).text, "...***..../....*.....");
    game = marathon(1, "", "T");
    play_keys(&game, "SD CW");
    ck_assert_str_eq(picture_of(&game.well, &game.piece).text, "...*....../...**...../...*......");
}
END_TEST

START_TEST(srs_plus_tries_the_right_first_for_i)
{
    const struct well well = picture_read(".....X....");
    struct piece plain = {BLOCK_I, FACING_SPAWN, {3, 0}};
    struct piece plus = plain;
    rotation_turn(ROTATION_SRS, &well, &plain, TURN_CLOCKWISE);
    rotation_turn(ROTATION_SRS_PLUS, &well, &plus, TURN_CLOCKWISE);
    ck_assert_int_eq(piece_bounds(plain).x, 3);
    ck_assert_int_eq(piece_bounds(plus).x, 6);
}
END_TEST

START_TEST(the_curve_gives_the_published_times)
{
    static const int micros[GRAVITY_TOP_LEVEL + 1] = {
        1000000, 793000, 617796, 472729, 355197, 262004, 189677, 134735, 93882, 64152, 42976,
        28218,   18153,  11439,  7059,   4264,   2520,   1457,   824,    455,   455,
    };
    for (int i = 0; i < CASE_COUNT(micros); i++) {
        const nanos interval = gravity_interval(GRAVITY_MODERN, i + 1);
        ck_assert_int_eq((interval + 500) / 1000, micros[i]);
        ck_assert(gravity_is_instant(interval) == (i + 1 >= 19));
    }
}
END_TEST

START_TEST(gravity_keeps_the_fraction_of_a_row)
{
    struct tetris game = marathon(18, "", "T"); /* 1.457 ms a row */
    wait_until(&game, 14);
    ck_assert_int_eq(lowest_row(&game), 19 - 9);
    wait_until(&game, 15);
    ck_assert_int_eq(lowest_row(&game), 19 - 10);
    ck_assert_int_eq(game.tally.score, 0);
}
END_TEST

START_TEST(at_20g_a_piece_is_on_the_stack_at_entry_and_after_each_move)
{
    struct tetris game = marathon(19, "....XX..../....XX....", "O");
    ck_assert_int_eq(lowest_row(&game), 2);
    play_keys(&game, "L L");
    ck_assert_int_eq(lowest_row(&game), 0);
    ck_assert_int_eq(tetris_deadline(&game), 500);
}
END_TEST

START_TEST(a_resting_piece_waits_only_for_its_lock)
{
    struct tetris game = marathon(15, "", "O");
    play_keys(&game, "SD");
    ck_assert_int_eq(tetris_deadline(&game), 500);
    wait_until(&game, 499);
    refuse(&game, TETRIS_SOFT_DROP);
    play_keys(&game, "CW"); /* O turns too, without moving */
    ck_assert_int_eq(tetris_deadline(&game), 999);
    ck_assert_uint_eq(wait_until(&game, 999), EFFECT_PLACE);
    ck_assert(game.last_lock.by_timer);
    ck_assert_int_eq(game.last_lock.time, 999);
    play_keys(&game, "HD");
    ck_assert(!game.last_lock.by_timer);
}
END_TEST

START_TEST(the_fifteenth_move_at_rest_locks_at_once)
{
    struct tetris game = marathon(1, "", "O");
    shuffle(&game, 20); /* in the air, where the next row forgives them */
    play_keys(&game, "SD");
    shuffle(&game, 14);
    ck_assert_int_eq(game.tally.pieces, 0);
    play_keys(&game, "L");
    ck_assert_int_eq(game.tally.pieces, 1);
}
END_TEST

START_TEST(a_new_lowest_row_gives_the_moves_back)
{
    struct tetris game = marathon(1, "....XX....", "O");
    play_keys(&game, "SD");
    shuffle(&game, 12);
    play_keys(&game, "L L L D");
    shuffle(&game, 14);
    ck_assert_int_eq(game.tally.pieces, 0);
}
END_TEST

START_TEST(with_no_moves_left_a_piece_locks_on_returning_to_an_old_row)
{
    struct tetris game = marathon(1, "", "T");
    play_keys(&game, "SD CW CCW"); /* which leaves it a row above the floor */
    shuffle(&game, 13);
    wait_until(&game, 999);
    ck_assert_int_eq(game.tally.pieces, 0);
    wait_until(&game, 1000);
    ck_assert_int_eq(game.tally.pieces, 1);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("modern");
    tcase_add_test(tests, each_bag_holds_all_seven_and_starts_with_any);
    tcase_add_test(tests, a_piece_enters_above_the_rim_and_drops_a_row_if_it_can);
    tcase_add_test(tests, locking_wholly_above_the_rim_loses_but_partly_does_not);
    tcase_add_test(tests, hold_swaps_once_a_piece_and_starts_it_afresh);
    tcase_add_test(tests, a_piece_out_of_hold_can_block_out);
    tcase_add_test(tests, classic_has_none_of_the_modern_moves);
    tcase_add_test(tests, the_floor_kicks_a_turn_up);
    tcase_add_test(tests, srs_plus_tries_the_right_first_for_i);
    tcase_add_test(tests, the_curve_gives_the_published_times);
    tcase_add_test(tests, gravity_keeps_the_fraction_of_a_row);
    tcase_add_test(tests, at_20g_a_piece_is_on_the_stack_at_entry_and_after_each_move);
    tcase_add_test(tests, a_resting_piece_waits_only_for_its_lock);
    tcase_add_test(tests, the_fifteenth_move_at_rest_locks_at_once);
    tcase_add_test(tests, a_new_lowest_row_gives_the_moves_back);
    tcase_add_test(tests, with_no_moves_left_a_piece_locks_on_returning_to_an_old_row);
    return suite_of("tetris flight", tests);
}
