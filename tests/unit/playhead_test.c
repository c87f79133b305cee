#include "core/playhead.h"

#include "base/random.h"
#include "mines/game.h"
#include "session/replay_file.h"
#include "support/suite.h"
#include "tetris/game.h"

enum {
    LEAPS = 300
};

static const struct {
    const struct game *game;
    const char *path;
} replays[] = {
    {&mines_game, FIXTURE_DIR "/cmines/won-1.log"},
    {&mines_game, FIXTURE_DIR "/cmines/lost-1.log"},
    {&tetris_game, FIXTURE_DIR "/ctetris/classic-v1.log"},
    {&tetris_game, FIXTURE_DIR "/ctetris/dig-v1.log"},
};

static void open_replay(struct playhead *head, int index)
{
    struct seat seat;
    struct error error;
    ck_assert(replay_load(replays[index].game, replays[index].path, &seat, &error));
    playhead_open(head, &seat);
}

static void assert_as_if_played(const struct playhead *head)
{
    const struct rules *rules = head->whole.rules;
    struct seat played;
    struct error error;
    ck_assert(seat_load(&played, rules, &head->whole.log, head->count, &error));
    seat_advance(&played, head->time);
    ck_assert_uint_eq(rules->digest(head->state), rules->digest(played.state));
    ck_assert_int_eq(rules->summary(head->state).time, head->time);
    seat_free(&played);
}

START_TEST(any_way_to_a_place_gives_the_state_that_playing_does)
{
    struct playhead head;
    open_replay(&head, _i);
    struct random random = random_seeded(1, 0);
    for (int i = 0; i < LEAPS; i++) {
        const millis time = (millis)(random_next(&random) % (uint64_t)playhead_duration(&head));
        playhead_seek(&head, time);
        ck_assert_int_eq(head.time, time);
        ck_assert_int_gt(head.whole.log.moves[head.count].time, time);
        assert_as_if_played(&head);
        (i % 2 == 0 ? playhead_step : playhead_step_back)(&head);
        assert_as_if_played(&head);
    }
    playhead_close(&head);
}
END_TEST

START_TEST(steps_visit_each_move_once_in_both_directions)
{
    struct playhead head;
    open_replay(&head, _i);
    const struct log *log = &head.whole.log;
    for (size_t i = 0; i < log->count; i++) {
        if (log->moves[i].kind >= 0) {
            const size_t before = head.count;
            playhead_step(&head);
            playhead_step_back(&head);
            ck_assert_uint_eq(head.count, before);
            playhead_step(&head);
            ck_assert_uint_eq(head.count, i + 1);
        }
    }
    playhead_step(&head);
    ck_assert(playhead_is_at_end(&head));
    playhead_close(&head);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("playhead");
    tcase_add_loop_test(tests, any_way_to_a_place_gives_the_state_that_playing_does, 0,
                        CASE_COUNT(replays));
    tcase_add_loop_test(tests, steps_visit_each_move_once_in_both_directions, 0,
                        CASE_COUNT(replays));
    return suite_of("playhead", tests);
}
