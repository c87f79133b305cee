/* A resized window looks just like one that was that size from the start. */
#include "support/player.h"
#include "support/suite.h"

static const struct spot sizes[] = {{120, 40}, {80, 24}, {81, 25}, {200, 60}, {70, 24}};

static bool same_picture(const struct emulator *first, const struct emulator *second)
{
    for (int row = 0; row < emulator_rows(first); row++) {
        for (int column = 0; column < emulator_columns(first); column++) {
            struct spot spot = {column, row};
            if (!emulator_cells_equal(emulator_cell(first, spot), emulator_cell(second, spot))) {
                return false;
            }
        }
    }
    return true;
}

static bool looks_like(const struct pty *pty, const void *other)
{
    return same_picture(pty_screen(pty), pty_screen(other));
}

static void assert_looks_fresh(struct pty *pty, enum player_game game, struct spot size)
{
    struct pty *fresh =
        player_open(game, (struct pty_options){.columns = size.column, .rows = size.row});
    pty_wait(pty, looks_like, fresh, "the picture of a game started at this size");
    pty_close(fresh);
}

START_TEST(each_resize_redraws_cleanly)
{
    /* Exported sizes make curses ignore the real one, unless the program asks for it. */
    struct pty *pty =
        player_open(_i, (struct pty_options){.environment = WORDS("COLUMNS=80", "LINES=24")});
    for (int i = 0; i < CASE_COUNT(sizes); i++) {
        pty_resize(pty, sizes[i].column, sizes[i].row);
        assert_looks_fresh(pty, _i, sizes[i]);
    }
    pty_quit(pty);
}
END_TEST

START_TEST(a_resize_while_suspended_is_noticed)
{
    struct pty *pty = player_open(_i, (struct pty_options){0});
    pty_type(pty, PRESS_CTRL_Z);
    pty_wait_stop(pty);
    pty_resize(pty, sizes[0].column, sizes[0].row);
    pty_foreground(pty);
    if (_i == PLAYER_MINES) {
        pty_wait_text(pty, "Paused");
        pty_type(pty, "p");
    }
    assert_looks_fresh(pty, _i, sizes[0]);
    pty_quit(pty);
}
END_TEST

START_TEST(a_running_game_survives_any_size)
{
    static const int sides[] = {1, 2, 3, 9, 23, 24, 25, 47, 80, 131};
    struct pty *pty = player_begin(_i, (struct pty_options){0});
    for (int width = 1; width < CASE_COUNT(sides); width++) {
        for (int height = 0; height < CASE_COUNT(sides); height++) {
            pty_resize(pty, sides[width], sides[height]);
            pty_type(pty, PRESS_LEFT PRESS_RIGHT);
            pty_settle(pty);
        }
    }
    pty_resize(pty, 80, 24);
    pty_wait_text(pty, "Paused");
    pty_type(pty, "p");
    player_lose(pty, _i);
    pty_close(pty);
}
END_TEST

START_TEST(a_burst_of_resizes_ends_in_a_clean_picture)
{
    struct pty *pty = player_open(_i, (struct pty_options){0});
    for (int columns = 140; columns >= 100; columns--) {
        pty_resize(pty, columns, columns / 3);
    }
    assert_looks_fresh(pty, _i, (struct spot){100, 33});
    pty_quit(pty);
}
END_TEST

START_TEST(a_small_window_pauses_and_names_the_size_needed)
{
    struct pty *pty = player_begin(_i, (struct pty_options){0});
    pty_resize(pty, 30, 5);
    pty_wait_text(pty, PLAYER_TOO_SMALL);
    struct spot needed = player_needed_size(pty);

    pty_resize(pty, needed.column, needed.row);
    pty_wait_text(pty, "Paused");
    pty_assert(pty, !pty_shows(pty, PLAYER_TOO_SMALL), "the size it asked for to be enough");
    pty_resize(pty, needed.column, needed.row - 1);
    pty_wait_text(pty, PLAYER_TOO_SMALL);
    pty_type(pty, "q");
    ck_assert_int_eq(pty_wait_exit(pty), 0);
    pty_close(pty);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("resize");
    tcase_add_loop_test(tests, each_resize_redraws_cleanly, 0, PLAYER_GAME_COUNT);
    tcase_add_loop_test(tests, a_resize_while_suspended_is_noticed, 0, PLAYER_GAME_COUNT);
    tcase_add_loop_test(tests, a_running_game_survives_any_size, 0, PLAYER_GAME_COUNT);
    tcase_add_loop_test(tests, a_burst_of_resizes_ends_in_a_clean_picture, 0, PLAYER_GAME_COUNT);
    tcase_add_loop_test(tests, a_small_window_pauses_and_names_the_size_needed, 0,
                        PLAYER_GAME_COUNT);
    return suite_of("resize", tests);
}
