/* When the link asks and when it finds a stall, on a fake clock. */
#include "term/link.h"

#include "support/suite.h"

enum {
    START = 50000,
    MINUTE = 60000,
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
        if (link_watch(&line, true, now, &sent)) {
            return now;
        }
        const bool coming = line.unanswered && round_trip != NEVER;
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
    static const millis round_trips[] = {1, 300, 900, 1500};
    link_note_reply(&line, START + round_trips[_i]);
    ck_assert_int_eq(run(START + round_trips[_i], round_trips[_i]), NEVER);
}
END_TEST

START_TEST(two_seconds_of_silence_are_a_stall_until_the_reply)
{
    link_note_reply(&line, START);
    ck_assert_int_eq(run(START, NEVER), START + 2000);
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
    link_watch(&line, false, START, &sent);
    ck_assert_int_eq(link_deadline(&line), NEVER);
    ck_assert_int_eq(run(START + MINUTE, NEVER), START + MINUTE + STALL_TIME);
}
END_TEST

START_TEST(a_terminal_that_never_answered_is_left_alone)
{
    ck_assert_int_eq(run(START, NEVER), NEVER);
    ck_assert_int_eq(line.replies_owed, 1);
    ck_assert_int_lt(link_patience(&line, START + 1000), START + 1000);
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

Suite *test_suite(void)
{
    TCase *tests = tcase_create("link");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, a_slow_link_that_answers_has_not_stalled, 0, 4);
    tcase_add_test(tests, two_seconds_of_silence_are_a_stall_until_the_reply);
    tcase_add_test(tests, a_pause_does_not_count_as_silence);
    tcase_add_test(tests, a_terminal_that_never_answered_is_left_alone);
    tcase_add_test(tests, a_lost_reply_is_asked_for_again);
    tcase_add_test(tests, output_that_trickles_has_not_stalled);
    return suite_of("link", tests);
}
