/* What each mode shows and leaves out, and the keys of two on one keyboard. */
#include "support/rig.h"
#include "support/suite.h"
#include "support/tetris_rig.h"
#include "tetris/game.h"
#include "tetris/rules/rules.h"
#include "tetris/spec.h"
#include "tetris/view/callout.h"
#include "tetris/view/match_view.h"

enum {
    SECOND = MILLIS_PER_SECOND,
    REPEAT_GAP = 30,
};

static struct rig *rig;

static void close_rig(void)
{
    rig_close(rig);
}

START_TEST(classic_has_a_plain_result_and_space_retries_against_the_best)
{
    rig = rig_open(&tetris_game, "", NULL);
    while (seat_summary(rig->seat).phase != PHASE_LOST) {
        rig_keys(rig, "Space");
    }
    rig_wait(rig, SECOND);
    assert_shows(rig, "Tetrises");
    assert_lacks(rig, "T-spins");
    assert_lacks(rig, "APM");
    rig_keys(rig, "A Enter");
    assert_shows(rig, "all of fame");
    rig_keys(rig, "Space");
    rig_wait(rig, SECOND);
    ck_assert(session_is_live(rig->session));
    assert_shows(rig, "BEST");
}
END_TEST

START_TEST(classic_names_no_combo_and_no_split)
{
    rig = tetris_rig_open("XXX....XXX", BLOCK_I, NULL);
    struct tetris *game = rig->seat->state;
    game->tally.rows = ROWS_PER_SPLIT - 1;
    rig_keys(rig, "Space");
    rig_wait(rig, 3 * SECOND);
    ck_assert_int_eq(seat_summary(rig->seat).splits.count, 1);
    assert_lacks(rig, "SPLITS");
    struct tetris copy = *game;
    struct callout callout = callout_none();
    copy.last_lock.clear = (struct clear){.rows = PIECE_CELLS, .combo = 3};
    callout_tell_lock(&callout, &copy, false);
    ck_assert_int_eq(callout.lock.clear.combo, 0);
}
END_TEST

START_TEST(a_puzzle_has_no_figures)
{
    rig = rig_open(&tetris_game, _i == 0 ? "--mode spins" : "--mode perfect_clears", NULL);
    rig_keys(rig, "Enter");
    rig_wait(rig, SECOND);
    assert_shows(rig, "NEXT");
    assert_lacks(rig, "SCORE");
    assert_lacks(rig, "PIECES/S");
    assert_lacks(rig, "LEVEL");
}
END_TEST

static void tap_and_turn(millis gap)
{
    for (int i = 0; i < 3; i++) {
        rig_keys(rig, "Left");
        rig_wait(rig, gap);
    }
    rig_keys(rig, "Up");
}

START_TEST(the_wall_keys_are_named_once_when_a_held_key_is_cut_short)
{
    rig = rig_open(&tetris_game, "--mode zen", NULL);
    rig_keys(rig, "Enter");
    tap_and_turn(5 * REPEAT_GAP);
    assert_lacks(rig, "stops a held one");
    tap_and_turn(REPEAT_GAP);
    rig_keys(rig, "Right");
    assert_shows(rig, "stops a held one. Press , or . to reach a wall");
    rig_wait(rig, 6 * SECOND);
    tap_and_turn(REPEAT_GAP);
    assert_lacks(rig, "stops a held one");
}
END_TEST

START_TEST(a_quick_drag_paints_every_cell_on_its_way)
{
    rig = rig_open(&tetris_game, "--mode practice", NULL);
    rig_keys(rig, "Enter b");
    const struct tetris_layout layout = tetris_rig_layout(rig);
    const struct rect first = tetris_layout_cell(&layout, (struct point){1, 0});
    const struct point beyond = {layout.right.x, first.y};
    rig_mouse(rig, GESTURE_PRESS, BUTTON_LEFT, (struct point){first.x, first.y});
    rig_mouse(rig, GESTURE_DRAG, BUTTON_LEFT, beyond);
    rig_mouse(rig, GESTURE_RELEASE, BUTTON_LEFT, beyond);
    rig_keys(rig, "Enter");
    for (int x = 0; x < WELL_WIDTH; x++) {
        ck_assert_int_eq(well_block(&tetris_of(rig->seat)->well, (struct point){x, 0}),
                         x > 0 ? BLOCK_GARBAGE : BLOCK_NONE);
    }
}
END_TEST

static void open_two_players(const char *config)
{
    rig = rig_open(&tetris_game, "", config);
    rig_act(rig, TETRIS_ACTION_TWO_PLAYERS);
}

static void start_match(void)
{
    rig_keys(rig, "Enter");
    rig_wait(rig, 3 * SECOND);
}

START_TEST(two_players_panels_do_not_touch_and_garbage_is_counted)
{
    open_two_players(NULL);
    start_match();
    const struct scene scene = session_scene(rig->session);
    struct tetris_board boards[SIDE_COUNT];
    struct buffer names[SIDE_COUNT] = {{0}};
    match_view_lay_out(&scene, false, boards, names);
    const struct rect inner = boards[SIDE_OWN].layout.right;
    ck_assert_int_lt(inner.x + inner.width, boards[SIDE_OPPONENT].layout.left.x);
    buffer_free(&names[SIDE_OWN]);
    buffer_free(&names[SIDE_OPPONENT]);
    assert_lacks(rig, "GARBAGE");
    seat_play(rig->seat, TETRIS_GARBAGE, 4, 0);
    rig_wait(rig, 1);
    assert_shows(rig, "▲ GARBAGE 4 ▲");
}
END_TEST

START_TEST(two_players_keys_come_from_the_config)
{
    open_two_players("player2_keys = \"j nonsense\";");
    start_match();
    const struct tetris *second = tetris_of(tetris_rig_opponent(rig));
    const int before = piece_bounds(second->piece).x;
    rig_keys(rig, "j j Left Right");
    ck_assert_int_eq(piece_bounds(second->piece).x, before - 1);
}
END_TEST

START_TEST(a_key_taken_in_the_dialog_is_exchanged_and_remembered)
{
    open_two_players(NULL);
    rig_click_text(rig, "Keys 2");
    assert_shows(rig, "Press the new key");
    rig_keys(rig, "j d Escape");
    assert_shows(rig, "Two on one keyboard");
    assert_lacks(rig, "Press the new key");
    rig_close(rig);
    open_two_players(NULL);
    ck_assert_str_eq(config_text(&rig->config, TETRIS_SETTING_PLAYER1_KEYS),
                     "a Right s w e c Space");
    ck_assert_str_eq(config_text(&rig->config, TETRIS_SETTING_PLAYER2_KEYS),
                     "j d Down Up / . Enter");
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("modes");
    tcase_add_checked_fixture(tests, NULL, close_rig);
    tcase_add_test(tests, classic_has_a_plain_result_and_space_retries_against_the_best);
    tcase_add_test(tests, classic_names_no_combo_and_no_split);
    tcase_add_loop_test(tests, a_puzzle_has_no_figures, 0, 2);
    tcase_add_test(tests, the_wall_keys_are_named_once_when_a_held_key_is_cut_short);
    tcase_add_test(tests, a_quick_drag_paints_every_cell_on_its_way);
    tcase_add_test(tests, two_players_panels_do_not_touch_and_garbage_is_counted);
    tcase_add_test(tests, two_players_keys_come_from_the_config);
    tcase_add_test(tests, a_key_taken_in_the_dialog_is_exchanged_and_remembered);
    return suite_of("tetris modes", tests);
}
