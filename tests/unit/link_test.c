/* When the link asks and when it finds a stall, on a fake clock. */
#include "term/link.h"

#include "support/suite.h"

enum {
    START = 50000,
    MINUTE = 60000,
    TOLERANCE = 10,
    WHOLE_FRAME = 5000,
    MOVE_FRAME = 140,
    REPLY_LIMIT = 1000,
};

static struct link line;
static struct buffer sent;

static void set_up(void)
{
    line = (struct link){.remote = true};
    link_ask(&line, START, &sent);
}

static void tear_down(void)
{
    buffer_free(&sent);
}

/* Wakes only for deadlines and replies, for a minute. Returns when it stalled, or NEVER. */
static millis run(millis now, millis round_trip)
{
    for (const millis end = now + MINUTE; now < end;) {
        if (link_check(&line, true, now, &sent)) {
            return now;
        }
        const bool coming = line.awaited > 0 && round_trip != NEVER;
        const millis reply_at = coming ? line.asked_at + round_trip : NEVER;
        now = earliest(link_deadline(&line), reply_at);
        if (coming && now == reply_at) {
            link_note_reply(&line, now);
        }
    }
    return NEVER;
}

START_TEST(a_slow_link_that_answers_has_not_stalled)
{
    static const millis round_trips[] = {1, 300, 900, 1500, 2200, 4000};
    link_note_reply(&line, START + round_trips[_i]);
    ck_assert_int_eq(run(START + round_trips[_i], round_trips[_i]), NEVER);
}
END_TEST

START_TEST(two_seconds_of_silence_are_a_stall_until_the_reply)
{
    link_note_reply(&line, START);
    ck_assert_int_le(run(START, NEVER), START + STALL_TIME + TOLERANCE);
    ck_assert(line.stalled);
    ck_assert_int_eq(link_deadline(&line), NEVER);
    ck_assert(link_is_blind(&line, START + MINUTE));
    link_note_reply(&line, START + MINUTE);
    ck_assert(link_is_blind(&line, START + MINUTE));
    ck_assert(!link_is_blind(&line, START + MINUTE + BURST_TIME));
}
END_TEST

START_TEST(a_pause_does_not_count_as_silence)
{
    link_note_reply(&line, START);
    link_check(&line, false, START, &sent);
    ck_assert_int_eq(link_deadline(&line), NEVER);
    ck_assert_int_eq(run(START + MINUTE, NEVER), START + MINUTE + STALL_TIME);
}
END_TEST

START_TEST(a_terminal_that_never_answered_is_left_alone)
{
    ck_assert_int_eq(run(START, NEVER), NEVER);
    ck_assert_int_eq(line.replies_owed, 1);
    ck_assert_int_lt(link_patience(&line, START + MINUTE), START + MINUTE);
}
END_TEST

START_TEST(a_lost_reply_is_asked_for_again)
{
    link_note_reply(&line, START);
    run(START, NEVER);
    link_retry(&line, START + MINUTE, &sent);
    link_retry(&line, START + MINUTE + 1, &sent);
    ck_assert_int_eq(line.replies_owed, 2);
    link_note_reply(&line, START + MINUTE + 2);
    ck_assert(!line.stalled);
}
END_TEST

START_TEST(output_that_trickles_has_not_stalled)
{
    line = (struct link){0};
    link_note_write(&line, false, true, START);
    link_note_write(&line, true, true, START + 1500);
    link_note_write(&line, false, true, START + 1600);
    ck_assert_int_eq(run(START + 1600, NEVER), START + 1500 + STALL_TIME);
}
END_TEST

/* A terminal at the end of a line that carries so many bytes a second, one after the other. */
struct wire {
    millis round_trip;
    millis bytes_per_second;
    millis now;
    millis free_at;
    millis replies[REPLY_LIMIT]; /* when each arrives */
    int asked;
    int answered;
};

static void carry_queries(struct wire *wire)
{
    while (wire->asked - wire->answered < line.replies_owed) {
        ck_assert_int_lt(wire->asked, REPLY_LIMIT);
        wire->free_at = wire->free_at > wire->now ? wire->free_at : wire->now;
        wire->replies[wire->asked++] = wire->free_at + wire->round_trip;
    }
}

static void carry_frame(struct wire *wire, size_t bytes)
{
    carry_queries(wire);
    wire->free_at = wire->free_at > wire->now ? wire->free_at : wire->now;
    wire->free_at += (millis)bytes * MILLIS_PER_SECOND / wire->bytes_per_second;
    link_note_frame(&line, bytes, wire->now, &sent);
}

/* A whole frame, and then ten seconds of a pause or of a move each second. Counts the stalls. */
static int show(struct wire *wire, bool playing)
{
    int stalls = 0;
    for (int elapsed = 0; elapsed < 10 * MILLIS_PER_SECOND; elapsed++, wire->now++) {
        carry_queries(wire);
        while (wire->answered < wire->asked && wire->replies[wire->answered] <= wire->now) {
            wire->answered++;
            link_note_reply(&line, wire->now);
        }
        stalls += link_check(&line, playing, wire->now, &sent);
        if (elapsed == 0 || (playing && elapsed % MILLIS_PER_SECOND == 0)) {
            carry_frame(wire, elapsed == 0 ? WHOLE_FRAME : MOVE_FRAME);
        }
    }
    return stalls;
}

static const struct {
    millis round_trip;
    millis bytes_per_second;
    bool low;
} wires[] = {{20, 960, true}, {2200, 960, true}, {2200, 1000000, false}, {20, 1000000, false}};

START_TEST(resuming_on_a_steady_link_is_no_stall)
{
    struct wire wire = {wires[_i].round_trip, wires[_i].bytes_per_second, .now = START};
    for (int turn = 0; turn < 5; turn++) {
        ck_assert_int_eq(show(&wire, turn % 2 == 0), 0);
    }
    ck_assert(link_speed_is_low(&line.speed) == wires[_i].low);
    wire.round_trip = MINUTE;
    ck_assert_int_eq(show(&wire, true) + show(&wire, true), 1);
}
END_TEST

START_TEST(a_link_that_turns_slow_pauses_only_once)
{
    struct wire wire = {20, 1000000, .now = START};
    show(&wire, true);
    wire.round_trip = wires[_i].round_trip;
    wire.bytes_per_second = wires[_i].bytes_per_second;
    int stalls = 0;
    for (int turn = 0; turn < 5; turn++) {
        stalls += show(&wire, turn % 2 == 0);
    }
    ck_assert_int_le(stalls, 1);
}
END_TEST

START_TEST(a_long_stall_does_not_hide_the_next)
{
    struct wire wire = {20, 1000000, .now = START};
    show(&wire, true);
    wire.free_at = wire.now + MINUTE / 4;
    ck_assert_int_eq(show(&wire, true) + show(&wire, false) + show(&wire, false), 1);
    ck_assert(!link_speed_is_low(&line.speed));
    ck_assert_int_eq(run(wire.now, NEVER), wire.now + STALL_TIME);
}
END_TEST

START_TEST(an_unchecked_link_is_not_asked)
{
    struct wire wire = {20, 960, .now = START};
    line.unchecked = true;
    ck_assert_int_eq(show(&wire, true), 0);
    ck_assert_int_eq(wire.asked, 1);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("link");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, a_slow_link_that_answers_has_not_stalled, 0, 6);
    tcase_add_test(tests, two_seconds_of_silence_are_a_stall_until_the_reply);
    tcase_add_test(tests, a_pause_does_not_count_as_silence);
    tcase_add_test(tests, a_terminal_that_never_answered_is_left_alone);
    tcase_add_test(tests, a_lost_reply_is_asked_for_again);
    tcase_add_test(tests, output_that_trickles_has_not_stalled);
    tcase_add_loop_test(tests, resuming_on_a_steady_link_is_no_stall, 0, CASE_COUNT(wires));
    tcase_add_loop_test(tests, a_link_that_turns_slow_pauses_only_once, 0, CASE_COUNT(wires));
    tcase_add_test(tests, a_long_stall_does_not_hide_the_next);
    tcase_add_test(tests, an_unchecked_link_is_not_asked);
    return suite_of("link", tests);
}
