/* What one side does about a mock peer that breaks the protocol. */
#include <string.h>

#include "support/contender.h"
#include "support/suite.h"
#include "tetris/rules/rules.h"

#define HELLO "ctetris versus 1 mock\n"
#define STARTED HELLO "ready\n0 start\n"

enum {
    STEP = 100,
    COUNTDOWN = 3000,
    PATIENCE = 120 * 1000
};

static void feed(struct contender *side, const char *text, millis now)
{
    buffer_add(&side->peer.wire.in, text);
    contender_update(side, now);
}

static const struct {
    bool to_host;
    const char *text;
    enum ending ending;
    const char *message;
} faults[] = {
    {true, "GET / HTTP/1.1\r\n", ENDING_MALFORMED, "malformed"},
    {true, "ctetris versus x\n", ENDING_MALFORMED, "malformed"},
    {true, "ctetris versus 2 mock\n", ENDING_VERSION, "theirs is 2 and ours is 1"},
    {true, HELLO "0 start\n", ENDING_MALFORMED, "no place"},
    {true, HELLO "match 1\n", ENDING_MALFORMED, "no place"},
    {true, HELLO "pong 2\n", ENDING_MALFORMED, "pong"},
    {true, STARTED "\033[2J\n", ENDING_MALFORMED, "\"?[2J\""},
    {true, STARTED "5 teleport\n", ENDING_MALFORMED, "teleport"},
    {true, STARTED "ready\n", ENDING_MALFORMED, "no place"},
    {true, STARTED "rematch\n", ENDING_MALFORMED, "no place"},
    {true, STARTED "1 hold\n2 hold\n", ENDING_ILLEGAL, "\"hold\" at 0.002 s"},
    {true, STARTED "1 gravity\n", ENDING_ILLEGAL, "against the rules"},
    {true, STARTED "1 aid\n", ENDING_ILLEGAL, "aid"},
    {true, STARTED "9 left\n8 left\n", ENDING_ILLEGAL, "not running"},
    {true, STARTED "1 check 1\n", ENDING_ILLEGAL, "position"},
    {true, STARTED "1 garbage 1 0\n", ENDING_GARBAGE, "garbage"},
    {true, STARTED "2001 left\n", ENDING_CLOCK, "clock"},
    {true, STARTED "bye quit\n", ENDING_GOODBYE, "has left"},
    {true, STARTED "bye silence\n", ENDING_GOODBYE, "nothing from you"},
    {false, PEER_REFUSAL, ENDING_FULL, "full"},
    {false, "ctetris versus 0 mock\n", ENDING_VERSION, "theirs is 0"},
    {false, HELLO "rule start_field XXXX\n", ENDING_RULES, "start_field"},
    {false, HELLO "rule level 99\n", ENDING_RULES, "level"},
    {false, HELLO "match 1\n", ENDING_RULES, "no match"},
    {false, HELLO "rule rounds 3\nmatch soon\n", ENDING_RULES, "seed"},
};

static void expect_ending(struct contender *side, enum ending ending, const char *message)
{
    const struct wire *wire = &side->peer.wire;
    ck_assert_msg(wire->ending == ending && strstr(wire->reason.message, message) != NULL,
                  "ending %d: %s", wire->ending, wire->reason.message);
    ck_assert_ptr_nonnull(strstr(buffer_text(&wire->out), "bye "));
    contender_free(side);
}

START_TEST(a_wrong_line_ends_the_match)
{
    struct contender side = faults[_i].to_host ? contender_host(1) : contender_join();
    feed(&side, faults[_i].text, 0);
    contender_update(&side, COUNTDOWN);
    expect_ending(&side, faults[_i].ending, faults[_i].message);
}
END_TEST

static struct contender started_host(void)
{
    struct contender side = contender_host(1);
    feed(&side, HELLO "ready\n", 0);
    ck_assert_int_eq(side.peer.stage, PEER_PLAYING);
    return side;
}

START_TEST(a_name_is_cleaned_and_cut)
{
    struct contender side = contender_host(1);
    buffer_printf(&side.peer.wire.in, "ctetris versus 1 a\033]0;b\a%0100d\n", 0);
    contender_update(&side, 0);
    ck_assert_mem_eq(side.peer.opponent_name, "a?]0;b?0", 8);
    ck_assert_uint_eq(strlen(side.peer.opponent_name), PEER_NAME_SIZE - 1);
    contender_free(&side);
}
END_TEST

START_TEST(a_long_line_is_refused_before_it_ends)
{
    struct contender side = started_host();
    buffer_printf(&side.peer.wire.in, "%0*d", WIRE_LINE_LIMIT + 1, 0);
    contender_update(&side, 0);
    expect_ending(&side, ENDING_LONG_LINE, "too long");
}
END_TEST

START_TEST(a_flood_of_legal_moves_is_refused)
{
    struct contender side = started_host();
    feed(&side, "0 start\n", COUNTDOWN);
    for (int i = 0; i < WIRE_BURST_LIMIT; i++) {
        buffer_add(&side.peer.wire.in, "0 left\n0 right\n");
    }
    contender_update(&side, COUNTDOWN);
    ck_assert_uint_le(side.opponent.log.count, WIRE_BURST_LIMIT + 1);
    expect_ending(&side, ENDING_FLOOD, "flood");
}
END_TEST

START_TEST(a_disconnect_is_told_from_a_goodbye)
{
    struct contender side = started_host();
    side.peer.wire.hung_up = true;
    feed(&side, _i == 0 ? "" : "bye quit\n", 0);
    expect_ending(&side, _i == 0 ? ENDING_DISCONNECT : ENDING_GOODBYE, _i == 0 ? "lost" : "left");
}
END_TEST

/* A mock that plays a game of its own, and neglects one duty. */
static const struct neglect {
    bool speaks;
    bool answers;
    bool keeps_time;
    bool takes_garbage;
    enum ending ending;
    const char *message;
    millis at; /* or 0 if that depends on the play */
} neglects[] = {
    {false, false, false, false, ENDING_SILENCE, "silent", WIRE_SILENCE_LIMIT},
    {true, false, true, true, ENDING_DEAF, "stopped reading", WIRE_UNANSWERED_LIMIT},
    {true, true, false, true, ENDING_CLOCK, "clock", COUNTDOWN + PEER_CHECK_LAG_LIMIT + STEP},
    {true, true, true, false, ENDING_GARBAGE, "garbage", 0},
};

static void act_as_mock(const struct neglect *neglect, struct contender *side, millis now)
{
    struct wire *wire = &side->peer.wire;
    if (neglect->speaks) {
        buffer_add(&wire->in, "ping 1\n");
    }
    if (neglect->answers && wire->pongs < wire->pings) {
        buffer_printf(&wire->in, "pong %d\n", wire->pings);
    }
    if (!neglect->keeps_time || now < COUNTDOWN) {
        return;
    }
    struct seat mock;
    struct error error;
    const size_t sent = side->opponent.log.count;
    ck_assert(seat_load(&mock, &tetris_rules, &side->opponent.log, sent, &error));
    seat_play(&mock, TETRIS_START, 0, 0);
    seat_advance(&mock, now - COUNTDOWN);
    if (neglect->takes_garbage) {
        match_deliver(&mock, &side->own);
    }
    seat_check(&mock);
    for (size_t i = sent; i < mock.log.count; i++) {
        log_write_move(mock.log.moves[i], &tetris_rules, &wire->in);
    }
    seat_free(&mock);
}

START_TEST(a_neglected_duty_ends_the_match)
{
    const struct neglect *neglect = &neglects[_i];
    struct contender side = started_host();
    millis now = 0;
    while (wire_is_open(&side.peer.wire) && now < PATIENCE) {
        now += STEP;
        if (contender_is_running(&side) && tetris_of(&side.own)->tally.sent == 0) {
            contender_place_well(&side);
        }
        act_as_mock(neglect, &side, now);
        contender_update(&side, now);
    }
    ck_assert_msg(neglect->at == 0 || now == neglect->at, "it ended at %d", (int)now);
    expect_ending(&side, neglect->ending, neglect->message);
}
END_TEST

START_TEST(garbage_must_have_the_right_hole)
{
    struct contender side = started_host();
    feed(&side, "0 start\n", COUNTDOWN);
    while (contender_is_running(&side) && tetris_of(&side.own)->tally.sent == 0) {
        contender_place_well(&side);
    }
    ck_assert_int_gt(match_owed(&side.opponent, &side.own), 0);
    const int hole = (match_next_hole(&side.opponent) + _i) % WELL_WIDTH;
    buffer_printf(&side.peer.wire.in, "0 garbage 1 %d\n", hole);
    contender_update(&side, COUNTDOWN);
    ck_assert_int_eq(side.peer.wire.ending, _i == 0 ? ENDING_NONE : ENDING_GARBAGE);
    contender_free(&side);
}
END_TEST

START_TEST(a_peer_that_never_gets_ready_is_not_waited_for)
{
    struct contender side = contender_host(1);
    feed(&side, HELLO, 0);
    for (millis now = 0; wire_is_open(&side.peer.wire) && now < PATIENCE; now += STEP) {
        act_as_mock(&(struct neglect){.speaks = true, .answers = true}, &side, now);
        contender_update(&side, now);
    }
    expect_ending(&side, ENDING_CLOCK, "clock");
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("faults");
    tcase_add_loop_test(tests, a_wrong_line_ends_the_match, 0, CASE_COUNT(faults));
    tcase_add_test(tests, a_name_is_cleaned_and_cut);
    tcase_add_test(tests, a_long_line_is_refused_before_it_ends);
    tcase_add_test(tests, a_flood_of_legal_moves_is_refused);
    tcase_add_loop_test(tests, a_disconnect_is_told_from_a_goodbye, 0, 2);
    tcase_add_loop_test(tests, a_neglected_duty_ends_the_match, 0, CASE_COUNT(neglects));
    tcase_add_loop_test(tests, garbage_must_have_the_right_hole, 0, 2);
    tcase_add_test(tests, a_peer_that_never_gets_ready_is_not_waited_for);
    return suite_of("peer_faults", tests);
}
