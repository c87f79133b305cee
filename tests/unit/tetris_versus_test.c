/* Garbage between two players, the result on a round, and a match as one log. */
#include <string.h>

#include "base/random.h"
#include "session/replay_file.h"
#include "support/bot_game.h"
#include "support/suite.h"
#include "tetris/formats/fumen.h"
#include "tetris/game.h"
#include "tetris/rules/match_replay.h"
#include "tetris/rules/rules.h"

enum {
    MATCH_COUNT = 40,
    LONGEST_STEP = 400 /* ms between two random moves */
};

static struct seat running(const char *mode, uint64_t seed)
{
    struct seat seat = bot_game_start(mode, seed);
    ck_assert(seat_play(&seat, TETRIS_START, 0, 0));
    return seat;
}

/* Dropping its first piece clears four rows, and leaves a block. */
static struct seat poised(void)
{
    struct seat seat = bot_game_start("versus", 1);
    struct error error;
    ck_assert(seat_amend(&seat, "start_field",
                         ".........X/.XXXXXXXXX/.XXXXXXXXX/.XXXXXXXXX/.XXXXXXXXX", &error));
    ck_assert(seat_amend(&seat, "start_piece", "I R -2 10", &error));
    ck_assert(seat_play(&seat, TETRIS_START, 0, 0));
    return seat;
}

static int garbage_in(const struct seat *seat)
{
    return row_set_count(garbage_rows(&tetris_of(seat)->well));
}

START_TEST(garbage_waits_for_its_delay_and_rises_eight_rows_a_lock)
{
    struct seat seat = running("versus", 1);
    const struct tetris *game = tetris_of(&seat);
    ck_assert(seat_play(&seat, TETRIS_GARBAGE, 7, 0));
    ck_assert(seat_play(&seat, TETRIS_GARBAGE, 3, 9));
    seat_advance(&seat, INCOMING_DELAY - 1);
    seat_play(&seat, TETRIS_HARD_DROP, 0, 0);
    ck_assert_int_eq(garbage_in(&seat), 0);

    seat_advance(&seat, INCOMING_DELAY);
    seat_play(&seat, TETRIS_HARD_DROP, 0, 0);
    ck_assert_int_eq(garbage_in(&seat), 8);
    ck_assert_int_eq(incoming_rows(&game->incoming), 2);
    ck_assert_uint_eq(game->well.rows[0], WELL_FULL_ROW >> 1);
    for (int y = 1; y < 8; y++) {
        ck_assert_uint_eq(game->well.rows[y], WELL_FULL_ROW - 1);
    }
    seat_free(&seat);
}
END_TEST

START_TEST(an_attack_cancels_first_and_a_clear_lets_nothing_in)
{
    const int waiting = _i;
    struct seat seat = poised();
    const struct tetris *game = tetris_of(&seat);
    ck_assert(seat_play(&seat, TETRIS_GARBAGE, waiting, 0));
    seat_advance(&seat, INCOMING_DELAY);
    seat_play(&seat, TETRIS_HARD_DROP, 0, 0);
    ck_assert_int_eq(game->tally.attack, 4);
    ck_assert_int_eq(game->tally.sent, waiting < 4 ? 4 - waiting : 0);
    ck_assert_int_eq(incoming_rows(&game->incoming), waiting > 4 ? waiting - 4 : 0);
    ck_assert_int_eq(well_height(&game->well), 1);
    seat_free(&seat);
}
END_TEST

START_TEST(garbage_is_bounded_and_needs_a_running_match)
{
    struct seat solo = running("marathon", 1);
    struct seat seat = bot_game_start("versus", 1);
    ck_assert(!seat_play(&solo, TETRIS_GARBAGE, 1, 0));
    ck_assert(!seat_play(&seat, TETRIS_GARBAGE, 1, 0));
    seat_play(&seat, TETRIS_START, 0, 0);
    ck_assert(!seat_play(&seat, TETRIS_GARBAGE, 0, 0));
    ck_assert(!seat_play(&seat, TETRIS_GARBAGE, ATTACK_ROW_LIMIT + 1, 0));
    ck_assert(!seat_play(&seat, TETRIS_GARBAGE, 1, -1));
    ck_assert(!seat_play(&seat, TETRIS_GARBAGE, 1, WELL_WIDTH));
    for (int i = 0; i < INCOMING_LIMIT; i++) {
        ck_assert(seat_play(&seat, TETRIS_GARBAGE, 1, 0));
    }
    ck_assert(!seat_play(&seat, TETRIS_GARBAGE, 1, 0));
    seat_free(&seat);
    seat_free(&solo);
}
END_TEST

START_TEST(an_attack_is_delivered_once)
{
    struct seat sender = poised();
    struct seat receiver = running("versus", 1);
    seat_play(&sender, TETRIS_HARD_DROP, 0, 0);
    ck_assert_int_eq(tetris_of(&sender)->tally.sent, 4);
    match_deliver(&receiver, &sender);
    match_deliver(&receiver, &sender);
    ck_assert_int_eq(incoming_rows(&tetris_of(&receiver)->incoming), 4);

    seat_free(&sender);
    seat_free(&receiver);
}
END_TEST

static const struct {
    struct summary opponent; /* against a top-out at 100 ms */
    enum round_result result;
    enum round_result reverse;
} results[] = {
    {{PHASE_READY, .time = 0}, ROUND_OPEN, ROUND_OPEN},
    {{PHASE_RUNNING, .time = 100}, ROUND_OPEN, ROUND_OPEN},
    {{PHASE_RUNNING, .time = 101}, ROUND_LOST, ROUND_WON},
    {{PHASE_LOST, .time = 99}, ROUND_WON, ROUND_LOST},
    {{PHASE_LOST, .time = 100}, ROUND_DRAWN, ROUND_DRAWN},
};

START_TEST(the_earlier_top_out_loses)
{
    const struct summary lost = {PHASE_LOST, .time = 100};
    ck_assert_int_eq(round_result_of(lost, results[_i].opponent), results[_i].result);
    ck_assert_int_eq(round_result_of(results[_i].opponent, lost), results[_i].reverse);
}
END_TEST

/* Random keys and garbage, until well after any opponent would have stopped listening. */
static struct seat play_to_the_end(uint64_t seed, struct random random)
{
    struct seat seat = running("versus", seed);
    while (seat_summary(&seat).phase == PHASE_RUNNING) {
        const int kind = random_below(&random, TETRIS_MOVE_COUNT);
        seat_advance(&seat, seat_summary(&seat).time + random_below(&random, LONGEST_STEP));
        seat_play(&seat, kind, kind == TETRIS_GARBAGE, 0);
    }
    return seat;
}

START_TEST(the_record_of_a_match_agrees_with_its_rounds)
{
    const uint64_t seed = (uint64_t)_i;
    struct seat model = bot_game_start("versus", seed);
    struct seat recording;
    struct error error;
    ck_assert(match_replay_start(&recording, &model.log.header, &error));
    struct match_score score = {.needed = 3};
    for (; match_score_outcome(&score) == ROUND_OPEN; match_score_next_round(&score)) {
        const uint64_t pieces = match_round_seed(seed, score.round);
        /* In the second round both press the same keys, which is a draw. */
        struct seat own = play_to_the_end(pieces, random_seeded(pieces, 0));
        struct seat opponent = play_to_the_end(pieces, random_seeded(pieces, score.round != 1));
        match_score_add(&score, round_result_of(seat_summary(&own), seat_summary(&opponent)),
                        tetris_of(&own), tetris_of(&opponent));
        match_replay_end_round(&recording, &(struct round_progress){0}, &own, &opponent);
        ck_assert_int_eq(match_replay_of(&recording)->score.result, score.result);
        ck_assert(score.round != 1 || score.result == ROUND_DRAWN);
        const bool won = score.result == ROUND_WON;
        ck_assert_uint_eq(tetris_rules.digest(
                              &match_replay_of(&recording)->games[won ? SIDE_OPPONENT : SIDE_OWN]),
                          tetris_rules.digest(won ? opponent.state : own.state));
        seat_free(&own);
        seat_free(&opponent);
    }
    struct buffer text = {0};
    struct seat replay;
    log_write(&recording.log, &tetris_rules, &text);
    ck_assert_msg(replay_parse(tetris_game.rules, tetris_game.files->import, text.bytes,
                               text.length, &replay, &error),
                  "%s", error.message);
    ck_assert_str_eq(replay_result(&replay),
                     match_score_outcome(&score) == ROUND_WON ? "won" : "lost");
    buffer_free(&text);
    seat_free(&replay);
    seat_free(&recording);
    seat_free(&model);
}
END_TEST

static const struct {
    const char *text;
    const char *complaint;
} bad_logs[] = {
    {"ctetris log 1\nplayers 2\nmoves\n", "a mode with rounds"},
    {"ctetris log 1\nplayers 3\nrounds 1\nmoves\n", "2 players"},
    {"ctetris log 1\nrounds 1\nmoves\n0 start\n0 rival_drop\n", "unknown move"},
    {"ctetris log 1\nplayers 2\nrounds 1\nmoves\n0 rival_start\n", "against the rules"},
    {"ctetris log 1\nplayers 2\nrounds 1\nmoves\n0 round\n5 round\n", "against the rules"},
};

START_TEST(a_bad_match_is_refused)
{
    struct seat replay;
    struct error error;
    const char *text = bad_logs[_i].text;
    ck_assert(!replay_parse(tetris_game.rules, tetris_game.files->import, text, strlen(text),
                            &replay, &error));
    ck_assert_msg(strstr(error.message, bad_logs[_i].complaint) != NULL, "%s", error.message);
}
END_TEST

START_TEST(a_stored_match_still_replays)
{
    struct seat replay;
    struct error error;
    ck_assert_msg(replay_load(&tetris_game, FIXTURE_DIR "/ctetris/match-v1.log", &replay, &error),
                  "%s", error.message);
    const struct match_replay *match = match_replay_of(&replay);
    ck_assert_str_eq(replay_result(&replay), "lost");
    ck_assert_int_eq(match->score.wins[SIDE_OPPONENT], 3);
    ck_assert_int_gt(match_replay_tally(match, SIDE_OPPONENT).attack, 0);
    seat_free(&replay);
}
END_TEST

START_TEST(a_match_exports_the_players_pieces_of_every_round)
{
    struct seat replay;
    struct error error;
    struct buffer text = {0};
    struct fumen fumen = {0};
    ck_assert(replay_load(&tetris_game, FIXTURE_DIR "/ctetris/match-v1.log", &replay, &error));
    ck_assert(tetris_game.files->export(&replay, &text, &error));
    ck_assert(fumen_decode(&fumen, text.bytes, text.length, &error));
    ck_assert_int_eq((int)fumen.count,
                     match_replay_tally(match_replay_of(&replay), SIDE_OWN).pieces);
    fumen_free(&fumen);
    buffer_free(&text);
    seat_free(&replay);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("versus");
    tcase_add_test(tests, garbage_waits_for_its_delay_and_rises_eight_rows_a_lock);
    tcase_add_loop_test(tests, an_attack_cancels_first_and_a_clear_lets_nothing_in, 1, 7);
    tcase_add_test(tests, garbage_is_bounded_and_needs_a_running_match);
    tcase_add_test(tests, an_attack_is_delivered_once);
    tcase_add_loop_test(tests, the_earlier_top_out_loses, 0, CASE_COUNT(results));
    tcase_add_loop_test(tests, the_record_of_a_match_agrees_with_its_rounds, 0, MATCH_COUNT);
    tcase_add_loop_test(tests, a_bad_match_is_refused, 0, CASE_COUNT(bad_logs));
    tcase_add_test(tests, a_stored_match_still_replays);
    tcase_add_test(tests, a_match_exports_the_players_pieces_of_every_round);
    return suite_of("tetris_versus", tests);
}
