/* Goals, garbage, games without an end, start positions, and a stored modern game. */
#include <string.h>

#include "support/suite.h"
#include "support/tetris_picture.h"
#include "support/tetris_play.h"
#include "sys/files.h"
#include "tetris/rules/rules.h"

static const struct {
    const char *name;
    enum ranking ranking;
    int countdown;
} modes[] = {
    {"classic", RANKING_SCORE, 0}, {"marathon", RANKING_SCORE, 0}, {"sprint", RANKING_TIME, 3},
    {"ultra", RANKING_SCORE, 3},   {"dig", RANKING_TIME, 3},       {"zen", RANKING_NONE, 0},
    {"practice", RANKING_NONE, 0},
};

START_TEST(each_mode_is_ranked_by_what_it_is_about)
{
    const struct tetris game = play_start(shipped_mode(modes[_i].name), "", "");
    ck_assert_int_eq(tetris_rules.summary(&game).ranking, modes[_i].ranking);
    ck_assert_int_eq(game.mode.countdown, modes[_i].countdown);
}
END_TEST

START_TEST(a_sprint_ends_at_the_lock_that_reaches_the_goal)
{
    struct tetris game = play_start(shipped_mode("sprint"), "", "OOOOO");
    for (millis round = 1; round <= 20; round++) {
        game.queue = queue_start(RANDOMIZER_BAG, 0, &(struct piece_list){{BLOCK_O}, 1});
        game.well = picture_read("XXXX..XXXX/XXXX..XXXX");
        wait_until(&game, round * 123);
        play_keys(&game, "HD");
    }
    wait_until(&game, 9999);
    const struct summary summary = tetris_rules.summary(&game);
    ck_assert_int_eq(summary.phase, PHASE_WON);
    ck_assert_int_eq(summary.time, 2460);
    ck_assert_int_eq(summary.splits.count, 4);
    ck_assert_int_eq(summary.splits.at[1], 1230);
    ck_assert_int_eq(game.tally.level, 1);
}
END_TEST

START_TEST(ultra_ends_on_time_with_its_piece_unlocked)
{
    struct tetris game = play_start(shipped_mode("ultra"), "", "");
    wait_until(&game, 60000);
    game.well = (struct well){0}; /* or it would fill before the time is up */
    ck_assert_uint_ne(wait_until(&game, 500000) & EFFECT_WIN, 0);
    ck_assert_int_eq(game.time, 120000);
    ck_assert_int_eq(tetris_position(&game).queue.kinds[0], game.piece.kind);
}
END_TEST

static int garbage_height(const struct tetris *game)
{
    return row_set_count(garbage_rows(&game->well));
}

START_TEST(dig_starts_on_ten_rows_whose_holes_never_line_up)
{
    const struct tetris game = tetris_new(shipped_mode("dig"), 5, &(struct position){0});
    ck_assert_int_eq(garbage_height(&game), 10);
    for (int y = 0; y < 10; y++) {
        ck_assert_int_eq(row_set_count(game.well.rows[y]), WELL_WIDTH - 1);
    }
    struct holes holes = holes_start(5);
    for (int i = 0; i < 200; i++) {
        const int last = holes.last;
        ck_assert_int_ne(holes_next(&holes), last);
    }
}
END_TEST

START_TEST(dig_counts_only_garbage_and_refills_after_a_lock_that_clears_nothing)
{
    struct mode mode = shipped_mode("dig");
    mode.target = 4;
    struct tetris game = play_start(mode, "LLLL..JJJJ/XXXX..XXXX", "OO");
    play_keys(&game, "HD");
    ck_assert_int_eq(tetris_progress(&game), 1);
    ck_assert_int_eq(garbage_height(&game), 0);
    play_keys(&game, "HD");
    ck_assert_int_eq(garbage_height(&game), 3);

    mode.target = 1;
    game = play_start(mode, "XXXX..XXXX", "O");
    ck_assert_uint_ne(play(&game, TETRIS_HARD_DROP) & EFFECT_WIN, 0);
}
END_TEST

START_TEST(garbage_that_pushes_a_block_out_of_the_top_loses)
{
    struct tetris game = play_start(shipped_mode("dig"), "L.........", "O");
    well_set(&game.well, (struct point){0, WELL_ROWS - 1}, BLOCK_L);
    play_keys(&game, "HD");
    ck_assert_int_eq(game.phase, PHASE_LOST);
}
END_TEST

START_TEST(zen_left_alone_tops_out_once_and_waits)
{
    struct tetris game = play_start(shipped_mode("zen"), "", "");
    wait_until(&game, LOG_TIME_LIMIT);
    ck_assert_int_eq(game.phase, PHASE_RUNNING);
    ck_assert_int_lt(game.tally.pieces, 25);
    ck_assert_int_le(well_height(&game.well), 10);
    ck_assert_int_eq(tetris_deadline(&game), NEVER);
    play_keys(&game, "L");
    ck_assert_int_eq(tetris_deadline(&game), LOG_TIME_LIMIT + 1000);
}
END_TEST

START_TEST(practice_floats_until_gravity_is_switched_on_and_never_ends)
{
    struct tetris game = play_start(shipped_mode("practice"), "", "O");
    play_keys(&game, "SD L R L R L R L R L R L R L R L R");
    ck_assert_int_eq(tetris_deadline(&game), NEVER);
    wait_until(&game, 60000);
    play(&game, TETRIS_GRAVITY);
    ck_assert_int_eq(game.tally.pieces, 0);
    ck_assert_int_eq(tetris_deadline(&game), 60500);
    for (int i = 0; i < 100; i++) {
        play_keys(&game, "HD");
    }
    ck_assert_int_ne(tetris_deadline(&game), NEVER);
}
END_TEST

START_TEST(a_position_passes_through_a_header)
{
    struct tetris game = play_start(shipped_mode("marathon"), "XX.XXXXXXX", "ITOSZJLLJ");
    play_keys(&game, "HOLD CW L L L L D");
    const struct position position = tetris_position(&game);
    struct header header = shipped_header("practice");
    position_write(&position, &header);
    ck_assert_str_eq(header_get(&header, "start_piece"), "T R -1 17");
    ck_assert_str_eq(header_get(&header, "start_queue"), "OSZJLLJ");

    struct seat seat;
    struct error error;
    ck_assert_msg(seat_start(&seat, &tetris_rules, &header, &error), "%s", error.message);
    ck_assert(seat_play(&seat, TETRIS_START, 0, 0));
    const struct tetris *again = tetris_of(&seat);
    ck_assert_str_eq(picture_of(&again->well, &again->piece).text,
                     picture_of(&game.well, &game.piece).text);
    ck_assert_int_eq(again->hold, BLOCK_I);
    ck_assert_int_eq(again->queue.coming[0], BLOCK_O);
    seat_free(&seat);
    header_free(&header);
}
END_TEST

START_TEST(rows_that_start_full_are_no_credit_to_the_first_piece)
{
    struct tetris game = play_start(
        shipped_mode("practice"),
        "XXX....XXX/XXXXXXXXXX/XXXXXXXXXX/XXXXXXXXXX/XXXXXXXXXX/XXXXXXXXXX/X.........", "I");
    play_keys(&game, "HD");
    ck_assert_int_eq(game.tally.rows, 1);
    ck_assert_str_eq(picture_of(&game.well, NULL).text, "X.........");
}
END_TEST

static const char *const bad_lines[][2] = {
    {"start_field", "XXX"},         {"start_field", "XXXXXXXXX?"},
    {"start_field", "XXXXXXXXX./"}, {"start_hold", "X"},
    {"start_hold", "TT"},           {"start_piece", "T"},
    {"start_piece", "T 9 3 17"},    {"start_piece", "T 0 3"},
    {"start_piece", "T 0 8 17"},    {"start_piece", "T 0 3 99999999999"},
    {"start_queue", "TI.O"},
};

START_TEST(a_bad_position_is_refused_by_its_line)
{
    struct header header = {0};
    struct position position;
    struct error error;
    header_set(&header, bad_lines[_i][0], bad_lines[_i][1]);
    ck_assert(!position_read(&position, &header, &error));
    ck_assert_ptr_nonnull(strstr(error.message, bad_lines[_i][0]));
    header_free(&header);
}
END_TEST

/* If this fails, a change has altered games that people have saved. Make it a new parameter. */
START_TEST(a_stored_game_of_dig_still_gives_its_result)
{
    struct buffer text = {0};
    struct log log = {0};
    struct seat seat;
    struct error error;
    ck_assert_msg(file_read(FIXTURE_DIR "/ctetris/dig-v1.log", LOG_SIZE_LIMIT, &text, &error) &&
                      log_parse(&log, &tetris_rules, text.bytes, text.length, &error) &&
                      seat_load(&seat, &tetris_rules, &log, log.count, &error),
                  "%s", error.message);
    const struct tetris *game = tetris_of(&seat);
    ck_assert_int_eq(game->phase, PHASE_WON);
    ck_assert_int_eq(game->time, 37768);
    ck_assert_int_eq(game->tally.score, 7840);
    ck_assert_int_eq(game->tally.pieces, 65);
    ck_assert_int_eq(game->tally.presses, 201);
    ck_assert_int_eq(game->tally.attack, 18);
    ck_assert_int_eq(game->tally.faults, 8);
    seat_free(&seat);
    log_free(&log);
    buffer_free(&text);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("modes");
    tcase_add_loop_test(tests, each_mode_is_ranked_by_what_it_is_about, 0, CASE_COUNT(modes));
    tcase_add_test(tests, a_sprint_ends_at_the_lock_that_reaches_the_goal);
    tcase_add_test(tests, ultra_ends_on_time_with_its_piece_unlocked);
    tcase_add_test(tests, dig_starts_on_ten_rows_whose_holes_never_line_up);
    tcase_add_test(tests, dig_counts_only_garbage_and_refills_after_a_lock_that_clears_nothing);
    tcase_add_test(tests, garbage_that_pushes_a_block_out_of_the_top_loses);
    tcase_add_test(tests, zen_left_alone_tops_out_once_and_waits);
    tcase_add_test(tests, practice_floats_until_gravity_is_switched_on_and_never_ends);
    tcase_add_test(tests, a_position_passes_through_a_header);
    tcase_add_test(tests, rows_that_start_full_are_no_credit_to_the_first_piece);
    tcase_add_loop_test(tests, a_bad_position_is_refused_by_its_line, 0, CASE_COUNT(bad_lines));
    tcase_add_test(tests, a_stored_game_of_dig_still_gives_its_result);
    return suite_of("tetris modes", tests);
}
