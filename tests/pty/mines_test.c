/* cmines played from start to finish, by keyboard and by mouse. */
#include "support/player.h"
#include "support/suite.h"

/* 3x3 with one mine at the top left: a chord on the centre wins. */
#define CORNER_BOARD "3x3:u800"

static struct pty *open_board(const char *board)
{
    return player_open(PLAYER_MINES,
                       (struct pty_options){.words = WORDS(CMINES, "--board", board)});
}

static void assert_undecided(struct pty *pty)
{
    pty_settle(pty);
    pty_assert(pty, !pty_shows(pty, "You won") && !pty_shows(pty, "You lost"), "no result yet");
}

static void finish(struct pty *pty, const char *result)
{
    pty_wait_text(pty, result);
    pty_quit(pty);
}

START_TEST(the_keyboard_wins)
{
    static const char *const routes[] = {
        " l l l l jj h h h h",
        " d d d d ss a a a a",
        " \033OC \033OC \033OC \033OC \033OB\033OB \033OD \033OD \033OD \033OD",
    };
    for (int i = 0; i < CASE_COUNT(routes); i++) {
        struct pty *pty = open_board(TEN_CLICK_BOARD);
        player_go_to(pty, 0, 0);
        pty_type(pty, routes[i]);
        assert_undecided(pty);
        pty_type(pty, " ");
        finish(pty, "You won");
    }
}
END_TEST

START_TEST(the_keyboard_loses_and_starts_again)
{
    struct pty *pty = open_board(TEN_CLICK_BOARD);
    player_go_to(pty, 0, 1);
    pty_type(pty, " ");
    pty_wait_text(pty, "You lost");
    pty_type(pty, "n");
    assert_undecided(pty);
    pty_quit(pty);
}
END_TEST

START_TEST(ten_clicks_in_one_read_all_count)
{
    struct pty *pty = open_board(TEN_CLICK_BOARD);
    player_click_ten(pty, player_find_field(TEN_CLICK_BOARD, 0, 0));
    finish(pty, "You won");
}
END_TEST

START_TEST(a_cell_opens_on_release)
{
    struct spot mine = player_cell(player_find_field(CORNER_BOARD, 0, 0), 0, 0);
    struct pty *pty = open_board(CORNER_BOARD);
    pty_press(pty, PTY_LEFT, mine);
    assert_undecided(pty);
    pty_release(pty, PTY_LEFT, mine);
    finish(pty, "You lost");
}
END_TEST

/* Flags the mine of CORNER_BOARD, opens the centre, and returns where that is. */
static struct spot prepare_chord(struct pty *pty)
{
    struct player_field field = player_find_field(CORNER_BOARD, 0, 0);
    pty_click(pty, PTY_RIGHT, player_cell(field, 0, 0));
    pty_click(pty, PTY_LEFT, player_cell(field, 0, 0));
    pty_click(pty, PTY_LEFT, player_cell(field, 1, 1));
    pty_wait_text(pty, PLAYER_HUGE_FLAG);
    assert_undecided(pty);
    return player_cell(field, 1, 1);
}

START_TEST(one_button_chords)
{
    struct pty *pty = open_board(CORNER_BOARD);
    pty_click(pty, _i == 0 ? PTY_LEFT : PTY_MIDDLE, prepare_chord(pty));
    finish(pty, "You won");
}
END_TEST

START_TEST(both_buttons_chord)
{
    struct pty *pty = open_board(CORNER_BOARD);
    struct spot centre = prepare_chord(pty);
    pty_press(pty, PTY_LEFT, centre);
    pty_press(pty, PTY_RIGHT, centre);
    pty_release(pty, PTY_RIGHT, centre);
    pty_release(pty, PTY_LEFT, centre);
    finish(pty, "You won");
}
END_TEST

START_TEST(pausing_hides_the_field)
{
    struct pty *pty = open_board(CORNER_BOARD);
    prepare_chord(pty);
    player_pause(pty);
    pty_assert(pty, !pty_shows(pty, PLAYER_HUGE_FLAG), "a hidden field");
    pty_type(pty, "p");
    finish(pty, PLAYER_HUGE_FLAG);
}
END_TEST

START_TEST(the_largest_field_opens_in_one_move)
{
    struct pty_options options = {
        .words = WORDS(CMINES, "--size", "255x255", "--mines", "1", "--seed", "1"),
    };
    finish(player_begin(PLAYER_MINES, options), "You won");
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("mines");
    tcase_add_test(tests, the_keyboard_wins);
    tcase_add_test(tests, the_keyboard_loses_and_starts_again);
    tcase_add_test(tests, ten_clicks_in_one_read_all_count);
    tcase_add_test(tests, a_cell_opens_on_release);
    tcase_add_loop_test(tests, one_button_chords, 0, 2);
    tcase_add_test(tests, both_buttons_chord);
    tcase_add_test(tests, pausing_hides_the_field);
    tcase_add_test(tests, the_largest_field_opens_in_one_move);
    return suite_of("mines", tests);
}
