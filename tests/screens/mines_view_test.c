#include <stdio.h>
#include <stdlib.h>

#include "base/digest.h"
#include "base/memory.h"
#include "mines/layout.h"
#include "support/mines_stage.h"
#include "support/suite.h"

static const struct {
    const char *arguments;
    struct size window;
    int tile_width;
} fits[] = {
    {"--level expert", {80, 24}, 2},
    {"--level expert", {130, 42}, 4},
    {"--level beginner", {80, 30}, 4},
    {"--level beginner", {200, 100}, 6},
};

START_TEST(a_level_fits_whole_with_the_largest_tiles)
{
    struct stage *stage = mines_stage_open(fits[_i].arguments);
    stage_resize(stage, fits[_i].window.width, fits[_i].window.height);
    ck_assert_int_eq(mines_stage_tile(stage, 0, 0).width, fits[_i].tile_width);
    assert_shows(stage, "The first cell is always safe");
    stage_close(stage);
}
END_TEST

static const int widths[] = {2, 3, 8, 9, 10, 30, 37, 38, 255};

START_TEST(the_counters_are_symmetrical_and_all_is_in_the_window)
{
    char arguments[ERROR_SIZE];
    snprintf(arguments, sizeof arguments, "--size %dx%d", widths[_i], widths[_i]);
    struct stage *stage = mines_stage_open(arguments);
    const struct size least = mines_measure(&stage->app);
    for (int more = 0; more < 60; more++) {
        const struct rect area = {0, 1, least.width + more, least.height + more / 2};
        const struct mines_layout layout = mines_layout(&stage->app, area);
        const int axis = 2 * layout.field.x + layout.field.width;
        ck_assert_int_eq(2 * layout.face.x + layout.face.width, axis);
        ck_assert_int_eq(layout.mine_counter.x + layout.clock.x + layout.clock.width, axis);
        ck_assert_int_lt(layout.face.x + layout.face.width, layout.clock.x);
        ck_assert_int_eq(rect_intersect(layout.frame, area).width, layout.frame.width);
        ck_assert_int_eq(rect_intersect(layout.frame, area).height, layout.frame.height);
        ck_assert_int_eq(rect_intersect(layout.message, area).height, 2);
    }
    stage_close(stage);
}
END_TEST

static const struct display displays[] = {
    {{80, 24}, DEPTH_RICH, .ascii = false, .few_glyphs = false},
    {{30, 14}, DEPTH_RICH, .ascii = false, .few_glyphs = false},
    {{30, 14}, DEPTH_RICH, .ascii = true, .few_glyphs = false},
    {{30, 14}, DEPTH_BASIC, .ascii = false, .few_glyphs = true},
    {{30, 14}, DEPTH_NONE, .ascii = false, .few_glyphs = false},
    {{80, 18}, DEPTH_NONE, .ascii = true, .few_glyphs = false},
};

/* A checksum of how a tile looks with its colours taken away. */
static uint32_t shape_of(const struct stage *stage, int column, int row)
{
    const struct rect tile = mines_stage_tile(stage, column, row);
    uint32_t shape = DIGEST_START;
    for (int y = tile.y; y < tile.y + tile.height; y++) {
        for (int x = tile.x; x < tile.x + tile.width; x++) {
            shape = digest_number(shape, canvas_cell(&stage->canvas, x, y)->code);
        }
    }
    return shape;
}

START_TEST(every_kind_of_tile_has_a_shape_of_its_own)
{
    struct stage *stage = mines_stage_open("--board 4x4:3,0,u801c");
    stage_display(stage, displays[_i]);
    stage_keys(stage, "Home f Down f Down f f Down Space Space");
    assert_lacks(stage, "‹");
    mines_stage_expect(stage, "F1../X111/?##*/@*##");
    const struct point kinds[] = {{0, 0}, {1, 0}, {2, 0}, {0, 1}, {0, 2}, {1, 2}, {3, 2}, {0, 3}};
    for (size_t a = 0; a < COUNT_OF(kinds); a++) {
        for (size_t b = 0; b < a; b++) {
            ck_assert_uint_ne(shape_of(stage, kinds[a].x, kinds[a].y),
                              shape_of(stage, kinds[b].x, kinds[b].y));
        }
    }
    stage_close(stage);
}
END_TEST

START_TEST(a_step_of_the_cursor_changes_only_two_tiles)
{
    struct stage *stage = mines_stage_open(THREE_MINES);
    stage_display(stage, displays[_i]);
    const struct size size = stage->canvas.size;
    struct cell *before = COPY_ARRAY(struct cell, stage->canvas.cells, (size_t)grid_area(size));
    stage_keys(stage, "Right");
    int changed = 0;
    for (int i = 0; i < grid_area(size); i++) {
        const struct cell after = stage->canvas.cells[i];
        changed += after.code != before[i].code || !style_equal(after.style, before[i].style);
    }
    const struct rect tile = mines_stage_tile(stage, 0, 0);
    ck_assert_int_eq(changed, 2L * tile.width * tile.height);
    free(before);
    stage_close(stage);
}
END_TEST

START_TEST(a_pause_hides_the_field)
{
    struct stage *stage = mines_stage_open(THREE_MINES);
    const uint32_t covered = shape_of(stage, 3, 0);
    stage_keys(stage, "End Space Home");
    ck_assert_uint_ne(shape_of(stage, 3, 0), covered);
    stage_keys(stage, "p");
    assert_shows(stage, "Paused");
    stage_keys(stage, "m"); /* the Game menu takes the place of the one over the field */
    ck_assert_uint_eq(shape_of(stage, 3, 0), covered);
    stage_close(stage);
}
END_TEST

START_TEST(the_bottom_row_tells_how_to_move_until_the_first_cell_is_open)
{
    struct stage *stage = mines_stage_open("--level expert");
    assert_shows(stage, "←→↑↓ move  Space open  f flag");
    stage_keys(stage, "Space");
    assert_shows(stage, "p pause");
    stage_close(stage);
}
END_TEST

START_TEST(a_hint_keeps_clear_of_both_edges)
{
    struct stage *stage = mines_stage_open("--level expert --seed 1");
    stage_keys(stage, "Space t");
    for (int width = 40; width <= 80; width++) {
        stage_resize(stage, width, 24);
        stage_wait(stage, MILLIS_PER_SECOND);
        for (int y = 21; y <= 22; y++) {
            ck_assert_int_eq(canvas_cell(&stage->canvas, 0, y)->code, ' ');
            ck_assert_int_eq(canvas_cell(&stage->canvas, width - 1, y)->code, ' ');
        }
    }
    stage_close(stage);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("view");
    tcase_add_loop_test(tests, a_level_fits_whole_with_the_largest_tiles, 0, COUNT_OF(fits));
    tcase_add_loop_test(tests, the_counters_are_symmetrical_and_all_is_in_the_window, 0,
                        COUNT_OF(widths));
    tcase_add_loop_test(tests, every_kind_of_tile_has_a_shape_of_its_own, 0, COUNT_OF(displays));
    tcase_add_loop_test(tests, a_step_of_the_cursor_changes_only_two_tiles, 0, COUNT_OF(displays));
    tcase_add_test(tests, a_pause_hides_the_field);
    tcase_add_test(tests, the_bottom_row_tells_how_to_move_until_the_first_cell_is_open);
    tcase_add_test(tests, a_hint_keeps_clear_of_both_edges);
    Suite *suite = suite_create("mines view");
    suite_add_tcase(suite, tests);
    return suite;
}
