/* ctetris played from start to finish. */
#include "support/player.h"
#include "support/suite.h"

/* This seed deals I, I and O first, which make one row: left, right and centre. */
#define ONE_ROW_SEED "90"
#define TO_LEFT_WALL PRESS_LEFT PRESS_LEFT PRESS_LEFT PRESS_LEFT
#define TO_RIGHT_WALL PRESS_RIGHT PRESS_RIGHT PRESS_RIGHT PRESS_RIGHT

static struct pty *begin_fast_in_ascii(void)
{
    struct pty_options options = {
        .words = WORDS(CTETRIS, "--ascii", "--level", "20", "--seed", ONE_ROW_SEED),
    };
    return player_begin(PLAYER_TETRIS, options);
}

START_TEST(reaching_the_goal_of_a_mode_wins)
{
    struct scratch_path home = scratch_create();
    scratch_write(&home, "one.cfg", "modes = ({ name = \"one\"; goal = \"rows\"; target = 1; });");
    struct pty_options options = {
        .words = WORDS(CTETRIS, "--config", "one.cfg", "--mode", "one", "--seed", ONE_ROW_SEED),
        .home = &home,
    };
    struct pty *pty = player_begin(PLAYER_TETRIS, options);
    pty_type(pty, TO_LEFT_WALL " " TO_RIGHT_WALL " ");
    pty_settle(pty);
    pty_assert(pty, !pty_shows(pty, "You won"), "no result yet");
    pty_type(pty, " ");
    pty_wait_text(pty, "You won");
    pty_quit(pty);
    scratch_remove(&home);
}
END_TEST

START_TEST(a_full_well_loses_and_enter_starts_again)
{
    struct pty *pty = player_begin(PLAYER_TETRIS, (struct pty_options){0});
    player_lose(pty, PLAYER_TETRIS);
    pty_type(pty, "\r");
    pty_wait_text_gone(pty, "Game over");
    pty_quit(pty);
}
END_TEST

START_TEST(pausing_hides_the_well)
{
    struct pty *pty = begin_fast_in_ascii();
    pty_type(pty, " ");
    pty_wait_text(pty, PLAYER_ASCII_BLOCK);
    player_pause(pty);
    pty_assert(pty, !pty_shows(pty, PLAYER_ASCII_BLOCK), "no blocks");
    pty_type(pty, " ");
    pty_wait_text(pty, PLAYER_ASCII_BLOCK);
    pty_quit(pty);
}
END_TEST

START_TEST(a_held_key_does_not_stall_gravity)
{
    struct pty *pty = begin_fast_in_ascii();
    struct spot ghost = pty_wait_text(pty, PLAYER_ASCII_GHOST);
    /* The ghost rises once a piece has fallen the whole way and locked. */
    int floor = ghost.row;
    while (ghost.row >= floor) {
        pty_type(pty, PRESS_LEFT);
        pty_settle(pty);
        emulator_find(pty_screen(pty), PLAYER_ASCII_GHOST, &ghost);
    }
    pty_quit(pty);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("tetris");
    tcase_add_test(tests, reaching_the_goal_of_a_mode_wins);
    tcase_add_test(tests, a_full_well_loses_and_enter_starts_again);
    tcase_add_test(tests, pausing_hides_the_well);
    tcase_add_test(tests, a_held_key_does_not_stall_gravity);
    return suite_of("tetris", tests);
}
