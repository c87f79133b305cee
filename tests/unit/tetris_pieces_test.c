/* Shapes, turns, the well and the queue. */
#include "base/memory.h"
#include "support/suite.h"
#include "support/tetris_picture.h"
#include "tetris/rules/rotation.h"

static bool turns_classically(const struct well *well, struct piece *piece, enum turn turn)
{
    return rotation_turn(ROTATION_CLASSIC, well, piece, turn).turn == turn;
}

/* Each piece with its box in the bottom left corner, after 0, 1, 2 and 3 clockwise turns. */
static const char *const positions[][FACING_COUNT] = {
    [BLOCK_I] = {"****....../........../..........", "..*......./..*......./..*......./..*.......",
                 "****....../........../..........", "..*......./..*......./..*......./..*......."},
    [BLOCK_O] = {"**......../**........", "**......../**........", "**......../**........",
                 "**......../**........"},
    [BLOCK_T] = {".*......../***......./..........", ".*......../.**......./.*........",
                 "***......./.*........", ".*......../**......../.*........"},
    [BLOCK_S] = {".**......./**......../..........", ".*......../.**......./..*.......",
                 ".**......./**........", "*........./**......../.*........"},
    [BLOCK_Z] = {"**......../.**......./..........", "..*......./.**......./.*........",
                 "**......../.**.......", ".*......../**......../*........."},
    [BLOCK_J] = {"*........./***......./..........", ".**......./.*......../.*........",
                 "***......./..*.......", ".*......../.*......../**........"},
    [BLOCK_L] = {"..*......./***......./..........", ".*......../.*......../.**.......",
                 "***......./*.........", "**......../.*......../.*........"},
};

START_TEST(pieces_turn_through_their_positions_both_ways)
{
    const struct well well = {0};
    struct piece forward = {.kind = (enum block)_i};
    struct piece backward = forward;
    for (int turns = 0; turns <= FACING_COUNT; turns++) {
        ck_assert_str_eq(picture_of(&well, &forward).text, positions[_i][turns % FACING_COUNT]);
        ck_assert_str_eq(picture_of(&well, &backward).text,
                         positions[_i][(FACING_COUNT - turns) % FACING_COUNT]);
        ck_assert(turns_classically(&well, &forward, TURN_CLOCKWISE) == (_i != BLOCK_O));
        ck_assert(turns_classically(&well, &backward, TURN_COUNTERCLOCKWISE) == (_i != BLOCK_O));
    }
}
END_TEST

/* A flat I stands up in column 5 if it can; the floor row says which columns are free. */
static const struct {
    const char *floor;
    int column;
} kicks[] = {
    {"..........", 5}, {".....Z....", 6}, {".....ZZ...", 4}, {"....ZZZ...", 7}, {"....ZZZZ..", 3},
};

START_TEST(a_blocked_turn_takes_the_first_offset_that_fits)
{
    const struct well well = picture_read(kicks[_i].floor);
    const enum turn turns[] = {TURN_CLOCKWISE, TURN_COUNTERCLOCKWISE};
    for (size_t i = 0; i < COUNT_OF(turns); i++) {
        struct piece piece = {BLOCK_I, FACING_SPAWN, {3, 0}};
        ck_assert(turns_classically(&well, &piece, turns[i]));
        ck_assert_int_eq(piece_bounds(piece).x, kicks[_i].column);
        ck_assert_int_eq(piece_bounds(piece).y, 0);
    }
}
END_TEST

START_TEST(a_turn_with_no_room_changes_nothing)
{
    const struct well well = picture_read("...ZZZZZ..");
    struct piece piece = {BLOCK_I, FACING_SPAWN, {3, 0}};
    ck_assert(!turns_classically(&well, &piece, TURN_CLOCKWISE));
    ck_assert_str_eq(picture_of(&well, &piece).text, "...****.../........../...ZZZZZ..");
}
END_TEST

START_TEST(walls_push_a_turn_inwards_but_the_floor_does_not_lift_it)
{
    const struct well well = {0};
    struct piece at_left = {BLOCK_I, FACING_RIGHT, {-2, 0}};
    struct piece at_right = {BLOCK_I, FACING_RIGHT, {7, 0}};
    struct piece on_floor = {BLOCK_T, FACING_SPAWN, {3, -1}};
    ck_assert(turns_classically(&well, &at_left, TURN_CLOCKWISE));
    ck_assert_str_eq(picture_of(&well, &at_left).text, "****....../........../..........");
    ck_assert(turns_classically(&well, &at_right, TURN_CLOCKWISE));
    ck_assert_str_eq(picture_of(&well, &at_right).text, "......****/........../..........");
    ck_assert(!turns_classically(&well, &on_floor, TURN_CLOCKWISE));
}
END_TEST

START_TEST(pieces_enter_centred_across_the_rim)
{
    const struct rect bounds = piece_bounds(well_entry((enum block)_i));
    ck_assert_int_eq(bounds.x, _i == BLOCK_O ? 4 : 3);
    ck_assert_int_eq(bounds.y, 19);
    ck_assert_int_eq(bounds.height, _i == BLOCK_I ? 1 : 2);
}
END_TEST

START_TEST(full_rows_go_even_when_apart_and_the_rest_keep_their_shape)
{
    struct well well = picture_read("T........./IIIIIIIIII/.S.....ZZ./JJJJJLLLLL/OO........");
    ck_assert_uint_eq(well_clear(&well), 1U << 3 | 1U << 1);
    ck_assert_str_eq(picture_of(&well, NULL).text, "T........./.S.....ZZ./OO........");
    ck_assert_uint_eq(well_clear(&well), 0);
}
END_TEST

START_TEST(a_piece_lands_on_an_overhang)
{
    const struct well well = picture_read("....J...../..........");
    const struct piece landed = well_landing(&well, well_entry(BLOCK_O));
    ck_assert_str_eq(picture_of(&well, &landed).text,
                     "....**..../....**..../....J...../..........");
}
END_TEST

START_TEST(every_piece_is_equally_likely_after_every_other)
{
    enum {
        EXPECTED = 1000,
        TOLERANCE = 150, /* nearly five standard deviations */
    };
    int pairs[PIECE_KINDS][PIECE_KINDS] = {0};
    struct queue queue = queue_start(RANDOMIZER_UNIFORM, 1, &(struct piece_list){0});
    for (int i = 0; i < EXPECTED * PIECE_KINDS * PIECE_KINDS; i++) {
        const enum block taken = queue_take(&queue);
        pairs[taken - BLOCK_I][queue.coming[0] - BLOCK_I]++;
    }
    for (int first = 0; first < PIECE_KINDS; first++) {
        for (int second = 0; second < PIECE_KINDS; second++) {
            ck_assert_int_gt(pairs[first][second], EXPECTED - TOLERANCE);
            ck_assert_int_lt(pairs[first][second], EXPECTED + TOLERANCE);
        }
    }
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("pieces");
    tcase_add_loop_test(tests, pieces_turn_through_their_positions_both_ways, BLOCK_I, BLOCK_L + 1);
    tcase_add_loop_test(tests, a_blocked_turn_takes_the_first_offset_that_fits, 0, COUNT_OF(kicks));
    tcase_add_test(tests, a_turn_with_no_room_changes_nothing);
    tcase_add_test(tests, walls_push_a_turn_inwards_but_the_floor_does_not_lift_it);
    tcase_add_loop_test(tests, pieces_enter_centred_across_the_rim, BLOCK_I, BLOCK_L + 1);
    tcase_add_test(tests, full_rows_go_even_when_apart_and_the_rest_keep_their_shape);
    tcase_add_test(tests, a_piece_lands_on_an_overhang);
    tcase_add_test(tests, every_piece_is_equally_likely_after_every_other);
    Suite *suite = suite_create("tetris pieces");
    suite_add_tcase(suite, tests);
    return suite;
}
