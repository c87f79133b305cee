/* What a modern game shows, and the ways to train: panels, callouts, results, splits, practice. */
#include "base/memory.h"
#include "support/rig.h"
#include "support/suite.h"
#include "tetris/game.h"
#include "tetris/rules/rules.h"
#include "tetris/spec.h"
#include "tetris/view/callout.h"
#include "tetris/view/layout.h"

#define OPEN_ROW "XXXXXXXXX."
#define FOUR_ROWS OPEN_ROW "/" OPEN_ROW "/" OPEN_ROW "/" OPEN_ROW
#define TWELVE_ROWS FOUR_ROWS "/" FOUR_ROWS "/" FOUR_ROWS

enum {
    COUNTDOWN_TIME = 3000,
    SETTLING_TIME = 1000, /* outlasts every guard against late keys */
};

static struct rig *rig;

static void close_rig(void)
{
    rig_close(rig);
}

static const struct tetris *game(void)
{
    return tetris_of(rig->seat);
}

static void start(void)
{
    rig_keys(rig, "Enter");
    rig_wait(rig, (millis)game()->mode.countdown * MILLIS_PER_SECOND);
}

static void play(const char *arguments)
{
    rig = rig_open(&tetris_game, arguments, NULL);
    start();
}

static void restart_from(const char *field, const char *queue)
{
    header_set(&rig->session->setup, "start_field", field);
    header_set(&rig->session->setup, "start_queue", queue);
    rig_act(rig, ACTION_NEW);
    start();
}

/* Past the guard against a held key, which is not under test here. */
static void drop(void)
{
    seat_play(rig->seat, TETRIS_HARD_DROP, 0, 0);
    rig_keys(rig, "F12");
}

static void drop_upright_on_the_right(void)
{
    rig_keys(rig, "x .");
    drop();
}

static const struct display true_colour = {{80, 24}, .depth = DEPTH_RICH, .true_colour = true};

static struct style style_in_hold_box(void)
{
    const struct rect left = tetris_layout_with(session_area(rig->session), SMALLEST_BLOCK).left;
    return canvas_cell(&rig->canvas, left.x + left.width / 2, left.y + 2)->style;
}

START_TEST(the_held_piece_is_dim_until_a_piece_locks)
{
    play("--mode marathon");
    rig_display(rig, true_colour);
    restart_from("", "OTT");
    const struct style empty = style_in_hold_box();
    rig_keys(rig, "c");
    const struct style spent = style_in_hold_box();
    drop();
    ck_assert_uint_eq(style_in_hold_box().ink, rig->session->look.colours[TETRIS_ROLE_O]);
    ck_assert(!style_equal(spent, empty) && !style_equal(spent, style_in_hold_box()));
}
END_TEST

static const struct {
    const char *arguments;
    const char *shown[3];
    int wake_ups; /* in the first second */
} goals[] = {
    {"--mode marathon", {"SCORE", "0/150", "LEVEL"}, 1},
    {"--mode sprint", {"0:01.0", "TO GO", "40"}, 10},
    {"--mode ultra", {"1:59.0", "SCORE", "LINES"}, 10},
    {"--mode dig", {"0:01.0", "GARBAGE", "18"}, 10},
    {"--mode practice", {"SCORE", "no fall", "LINES"}, 0},
};

START_TEST(the_stats_suit_the_goal_fit_40_columns_and_wake_only_for_a_clock)
{
    play(goals[_i].arguments);
    rig_resize(rig, 40, 24);
    rig->wake_ups = 0;
    rig_wait(rig, MILLIS_PER_SECOND);
    ck_assert_int_eq(rig->wake_ups, goals[_i].wake_ups);
    for (size_t i = 0; i < COUNT_OF(goals[_i].shown); i++) {
        assert_shows(rig, goals[_i].shown[i]);
    }
    assert_shows(rig, "HOLD");
    assert_shows(rig, "PIECES/S");
    assert_shows(rig, "EXTRA");
}
END_TEST

START_TEST(the_countdown_takes_the_place_of_the_modes_and_garbage_is_grey)
{
    rig = rig_open(&tetris_game, "--mode dig", NULL);
    rig_display(
        rig, (struct display){{80, 24}, .depth = DEPTH_RICH, .ascii = true, .true_colour = true});
    rig_keys(rig, "Enter");
    assert_lacks(rig, "to start");
    const struct tetris_layout layout =
        tetris_layout_with(session_area(rig->session), SMALLEST_BLOCK);
    const int middle = layout.well.x + layout.well.width / 2;
    const colour *colours = rig->session->look.colours;
    ck_assert_uint_eq(canvas_cell(&rig->canvas, middle, layout.well.y + 4)->style.paper,
                      colours[TETRIS_ROLE_S]);
    rig_wait(rig, COUNTDOWN_TIME);
    const struct point filled = {well_is_filled(&game()->well, (struct point){0, 0}) ? 0 : 1, 0};
    const struct rect cell = tetris_layout_cell(&layout, filled);
    ck_assert_uint_eq(canvas_cell(&rig->canvas, cell.x, cell.y)->style.paper,
                      colours[TETRIS_ROLE_GARBAGE]);
}
END_TEST

START_TEST(clears_are_named_for_two_seconds)
{
    play("--mode practice");
    restart_from(FOUR_ROWS "/" FOUR_ROWS, "II");
    drop_upright_on_the_right();
    assert_shows(rig, "TETRIS");
    assert_lacks(rig, "BACK-TO-BACK");
    drop_upright_on_the_right();
    assert_shows(rig, "BACK-TO-BACK");
    assert_shows(rig, "COMBO 1");
    assert_shows(rig, "PERFECT CLEAR");
    rig_resize(rig, 40, 24);
    assert_shows(rig, "B2B");
    assert_shows(rig, "PERFECT");
    rig_wait(rig, 2000);
    assert_lacks(rig, "TETRIS");
}
END_TEST

START_TEST(a_spin_is_named)
{
    play("--mode practice");
    restart_from("XXXX....../XXX...XXXX/XXXX.XXXXX", "T");
    rig_keys(rig, "x v x");
    drop();
    assert_shows(rig, "T-SPIN DOUBLE");

    struct buffer name = {0};
    callout_write_name(&(struct lock){.clear = {.rows = 1, .spin = SPIN_MINI}}, &name);
    ck_assert_str_eq(buffer_text(&name), "MINI T-SPIN SINGLE");
    buffer_free(&name);
}
END_TEST

static void run_short_sprint(millis delay)
{
    header_set(&rig->session->setup, "target", "12");
    restart_from(TWELVE_ROWS, "III");
    rig_wait(rig, delay);
    for (int i = 0; i < 3; i++) {
        drop_upright_on_the_right();
    }
    rig_wait(rig, SETTLING_TIME);
}

START_TEST(results_return_after_the_name_prompt_and_splits_run_against_the_best)
{
    rig = rig_open(&tetris_game, "--mode sprint", NULL);
    run_short_sprint(1500);
    assert_shows(rig, "Type your name");
    rig_keys(rig, "Escape");
    assert_shows(rig, "You won");
    assert_shows(rig, "0:01.500");
    assert_shows(rig, "Pieces/second     2.00");
    assert_shows(rig, "Keys/piece        3.00");
    assert_shows(rig, "Tetrises           3");
    assert_shows(rig, "10 0:01.50");
    assert_lacks(rig, "+0.00");

    run_short_sprint(1750);
    assert_shows(rig, "+0.25");
    run_short_sprint(1000);
    rig_keys(rig, "Escape");
    assert_shows(rig, "-0.50");
}
END_TEST

START_TEST(the_shortest_keys_show_when_asked)
{
    play("--mode practice");
    restart_from("", "O");
    rig_keys(rig, "Left Left Left Left");
    drop();
    assert_lacks(rig, "SHORTEST KEYS");
    rig_keys(rig, "f");
    assert_shows(rig, "O: 1, you 4");
    assert_shows(rig, "← to wall");
    struct point fault;
    ck_assert(rig_find(rig, "O: 1", &fault));
    /* Of eight colours, only the bold red can be read on black. */
    ck_assert_uint_eq(canvas_cell(&rig->canvas, fault.x, fault.y)->style.attributes, STYLE_BOLD);
    rig_keys(rig, "F5");
    assert_lacks(rig, "KEYS");
    rig_keys(rig, "Escape");
    rig_resize(rig, 40, 24);
    assert_shows(rig, "O: 1/4");
}
END_TEST

START_TEST(undo_goes_back_a_piece_at_a_time_even_past_a_top_out)
{
    play("--mode practice --seed 5");
    uint32_t digests[30];
    for (size_t i = 0; i < COUNT_OF(digests); i++) {
        digests[i] = tetris_rules.digest(game());
        rig_keys(rig, i % 3 == 0 ? "c" : "x");
        drop();
    }
    for (size_t i = COUNT_OF(digests); i-- > 0;) {
        rig_keys(rig, "u");
        ck_assert_uint_eq(tetris_rules.digest(game()), digests[i]);
    }
    rig_keys(rig, "u");
    ck_assert_int_eq(game()->phase, PHASE_RUNNING);
}
END_TEST

START_TEST(undo_finds_a_piece_that_the_timer_locked_and_leaves_gravity_alone)
{
    play("--mode practice --seed 5");
    rig_keys(rig, "g");
    while (game()->tally.pieces < 3) {
        rig_wait(rig, MILLIS_PER_SECOND);
    }
    rig_keys(rig, "g u");
    ck_assert_int_eq(game()->tally.pieces, 2);
    ck_assert(game()->floating);
}
END_TEST

static const char *const losable[] = {"--mode classic --seed 5", "--mode dig --seed 5"};

START_TEST(only_a_lost_game_continues_as_practice_and_only_practice_undoes)
{
    play(losable[_i]);
    drop();
    rig_keys(rig, "t u g");
    ck_assert_int_eq(game()->tally.pieces, 1);
    rig_keys(rig, "Alt-t");
    assert_shows(rig, "Finesse (shortest keys)");
    assert_lacks(rig, "Undo piece");
    rig_keys(rig, "Escape");
    while (game()->phase != PHASE_LOST) {
        drop();
    }
    const struct well lost = game()->well;
    rig_click_text(rig, "continue as practice");
    ck_assert(game()->phase == PHASE_RUNNING && game()->mode.practice);
    ck_assert_mem_eq(game()->well.blocks, lost.blocks, (size_t)16 * WELL_WIDTH);
    ck_assert_int_le(well_height(&game()->well), 16);
    assert_shows(rig, "Practice · unranked");
    drop();
    rig_keys(rig, "Alt-t");
    rig_click_text(rig, "Undo piece");
    ck_assert_int_eq(game()->tally.pieces, 0);
}
END_TEST

START_TEST(the_clock_of_a_fumen_starts_when_it_is_shown)
{
    rig = rig_open(&tetris_game, "--fumen v115@vhAAgH", NULL);
    ck_assert_int_eq(game()->phase, PHASE_RUNNING);
    ck_assert_int_eq(game()->time, 0);
    rig_wait(rig, 2000);
    drop();
    assert_shows(rig, " 0.50 ");
    rig_keys(rig, "n");
    ck_assert_int_eq(game()->phase, PHASE_RUNNING);
    ck_assert_int_eq(game()->time, 0);
}
END_TEST

START_TEST(the_results_are_framed_and_take_the_place_of_the_panels)
{
    play("--mode dig --seed 4");
    while (game()->phase != PHASE_LOST) {
        drop();
    }
    assert_shows(rig, "│  Extra keys");
    assert_shows(rig, "─┘");
    assert_lacks(rig, "HOLD");
    assert_lacks(rig, "EXTRA KEYS");
    rig_resize(rig, 40, 24);
    assert_shows(rig, "Extra keys");
    assert_shows(rig, "Perfect clears");
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("training");
    tcase_add_checked_fixture(tests, NULL, close_rig);
    tcase_add_test(tests, the_held_piece_is_dim_until_a_piece_locks);
    tcase_add_loop_test(tests, the_stats_suit_the_goal_fit_40_columns_and_wake_only_for_a_clock, 0,
                        COUNT_OF(goals));
    tcase_add_test(tests, the_countdown_takes_the_place_of_the_modes_and_garbage_is_grey);
    tcase_add_test(tests, clears_are_named_for_two_seconds);
    tcase_add_test(tests, a_spin_is_named);
    tcase_add_test(tests, results_return_after_the_name_prompt_and_splits_run_against_the_best);
    tcase_add_test(tests, the_shortest_keys_show_when_asked);
    tcase_add_test(tests, undo_goes_back_a_piece_at_a_time_even_past_a_top_out);
    tcase_add_test(tests, undo_finds_a_piece_that_the_timer_locked_and_leaves_gravity_alone);
    tcase_add_loop_test(tests, only_a_lost_game_continues_as_practice_and_only_practice_undoes, 0,
                        COUNT_OF(losable));
    tcase_add_test(tests, the_clock_of_a_fumen_starts_when_it_is_shown);
    tcase_add_test(tests, the_results_are_framed_and_take_the_place_of_the_panels);
    Suite *suite = suite_create("tetris training");
    suite_add_tcase(suite, tests);
    return suite;
}
