/* Where ctetris puts its wells and panels, and how large. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/number.h"
#include "support/suite.h"
#include "support/tetris_rig.h"
#include "tetris/game.h"
#include "tetris/rules/rules.h"
#include "tetris/spec.h"
#include "tetris/view/board.h"

START_TEST(the_score_has_big_digits_where_there_is_room)
{
    struct rig *rig = tetris_rig_open("", BLOCK_O, NULL);
    struct tetris *game = rig->seat->state;
    game->tally.score = 808080;
    tetris_rig_show(rig, tetris_windows[_i], PICTURES_OFF);
    assert_shows(rig, "┣━┫┃ ┃┣━┫┃ ┃┣━┫┃ ┃");
    assert_shows(rig, "LINES");
    rig_display(rig,
                (struct display){.size = tetris_windows[_i], .depth = DEPTH_RICH, .ascii = true});
    assert_shows(rig, "808,080");
    rig_close(rig);
}
END_TEST

START_TEST(a_long_score_is_shown_whole_in_the_narrowest_window)
{
    struct rig *rig = tetris_rig_open("", BLOCK_O, NULL);
    struct tetris *game = rig->seat->state;
    game->tally.score = 1234567;
    rig_resize(rig, 80, 24);
    assert_shows(rig, "1,234,567");
    rig_resize(rig, 40, 24);
    assert_shows(rig, "1234567");
    rig_close(rig);
}
END_TEST

static const struct {
    struct size window;
    int block;
    int plain_block; /* with eight colours */
} sizes[] = {{{40, 24}, 2, 2}, {{80, 24}, 2, 2}, {{200, 34}, 2, 2}, {{120, 40}, 3, 2},
             {{80, 45}, 4, 4}, {{75, 70}, 3, 2}, {{200, 56}, 4, 4}, {{250, 70}, 6, 6}};

START_TEST(blocks_grow_with_the_window)
{
    struct rig *rig = tetris_rig_open("", BLOCK_O, NULL);
    tetris_rig_show(rig, sizes[_i].window, PICTURES_OFF);
    ck_assert_int_eq(tetris_rig_layout(rig).block, sizes[_i].block);
    rig_display(rig, (struct display){.size = sizes[_i].window, .depth = DEPTH_BASIC});
    ck_assert_int_eq(tetris_rig_layout(rig).block, sizes[_i].plain_block);
    rig_close(rig);
}
END_TEST

START_TEST(it_plays_under_the_status_line_of_tmux)
{
    struct rig *rig = rig_open(&tetris_game, _i == 0 ? "" : "--mode versus", NULL);
    rig_resize(rig, 80, 23);
    assert_shows(rig, "Versus");
    assert_shows(rig, "With friends");
    rig_keys(rig, "Space");
    assert_shows(rig, "NEXT");
    const struct rect well = tetris_rig_layout(rig).well;
    ck_assert(well.y == 2 && well.height == WELL_DEPTH);
    rig_close(rig);
}
END_TEST

START_TEST(plus_and_minus_step_through_the_sizes)
{
    struct rig *rig = tetris_rig_open("", BLOCK_O, NULL);
    tetris_rig_show(rig, tetris_windows[3], PICTURES_OFF);
    static const int blocks[] = {4, 3, 2, 2, 3, 4, 6, 6};
    for (size_t i = 0; i < COUNT_OF(blocks); i++) {
        rig_keys(rig, i < 4 ? "-" : "+");
        ck_assert_int_eq(tetris_rig_layout(rig).block, blocks[i]);
    }
    rig_close(rig);
}
END_TEST

static void assert_layout_fits(const struct look *look, struct rect area)
{
    const int block = tetris_layout_block(look, tetris_layout_scale(look, area, TILE_SIZE_AUTO));
    const struct tetris_layout layout = tetris_layout_with(area, block);
    const int left_margin = layout.well.x - area.x;
    const int right_margin = area.x + area.width - layout.well.x - layout.well.width;
    const int top = tetris_layout_cell(&layout, (struct point){0, SHOWN_ROWS - 1}).y;
    const int floor = layout.well.y + layout.well.height;
    const bool centred = abs(left_margin - right_margin) <= 1 && layout.left.x >= area.x &&
                         layout.right.x + layout.right.width <= area.x + area.width;
    const bool whole = top >= area.y && floor < area.y + max_int(area.height, SHOWN_ROWS + 1);
    const bool roomy = layout.right.width >= PIECE_CELLS * block;
    const bool captioned = layout.caption.y != floor &&
                           rect_contains(area, (struct point){layout.caption.x, layout.caption.y});
    ck_assert_msg(centred && whole && roomy && captioned, "in %dx%d", area.width, area.height);
}

START_TEST(the_layout_is_whole_and_centred_at_every_size)
{
    struct rig *rig = tetris_rig_open("", BLOCK_O, NULL);
    const struct size least = tetris_layout_minimum();
    ck_assert_int_le(2 * least.width, 80);
    for (int width = least.width; width < 170; width++) {
        for (int height = least.height; height < 90; height++) {
            assert_layout_fits(&rig->session->look, (struct rect){3, 1, width, height});
        }
    }
    rig_close(rig);
}
END_TEST

/* The columns of the floor that starts at or after `*at` on its row; moves `*at` past it. */
static int measure_floor(const struct canvas *canvas, struct point *at)
{
    while (canvas_cell(canvas, at->x, at->y)->code != L'▀') {
        at->x++;
    }
    const int start = at->x;
    while (canvas_cell(canvas, at->x, at->y)->code == L'▀') {
        at->x++;
    }
    return at->x - start;
}

START_TEST(in_a_match_the_own_well_stands_out_and_both_floors_are_whole)
{
    struct rig *rig = rig_open(&tetris_game, "--mode versus", NULL);
    rig_keys(rig, "Enter");
    rig_wait(rig, (millis)4 * MILLIS_PER_SECOND);
    for (int width = tetris_windows[_i].width; width >= 80; width -= 3) {
        tetris_rig_show(rig, (struct size){width, tetris_windows[_i].height}, PICTURES_KITTY);
        assert_shows(rig, " You ");
        assert_shows(rig, "Bot (Amateur)");
        struct point at;
        ck_assert(rig_find(rig, "▝▀", &at));
        const colour own_wall = canvas_cell(&rig->canvas, at.x, at.y)->style.ink;
        const int own = measure_floor(&rig->canvas, &at);
        const int other = measure_floor(&rig->canvas, &at);
        ck_assert(own % WELL_WIDTH == 0 && other % WELL_WIDTH == 0);
        ck_assert(other < own || (own == 20 && other == 20));
        ck_assert_int_gt(colour_brightness(own_wall),
                         2 * colour_brightness(canvas_cell(&rig->canvas, at.x, at.y)->style.ink));
        ck_assert_int_le(at.x + 2 + other / WELL_WIDTH * PIECE_CELLS, width);
    }
    rig_close(rig);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("layout");
    tcase_add_loop_test(tests, the_score_has_big_digits_where_there_is_room, 0,
                        CASE_COUNT(tetris_windows));
    tcase_add_test(tests, a_long_score_is_shown_whole_in_the_narrowest_window);
    tcase_add_loop_test(tests, blocks_grow_with_the_window, 0, CASE_COUNT(sizes));
    tcase_add_loop_test(tests, it_plays_under_the_status_line_of_tmux, 0, 2);
    tcase_add_test(tests, plus_and_minus_step_through_the_sizes);
    tcase_add_test(tests, the_layout_is_whole_and_centred_at_every_size);
    tcase_add_loop_test(tests, in_a_match_the_own_well_stands_out_and_both_floors_are_whole, 0,
                        CASE_COUNT(tetris_windows));
    return suite_of("tetris layout", tests);
}
