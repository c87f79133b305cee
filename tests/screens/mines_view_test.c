#include <stdio.h>
#include <stdlib.h>

#include "base/digest.h"
#include "base/memory.h"
#include "mines/game.h"
#include "mines/rules/grid.h"
#include "mines/view/layout.h"
#include "support/mines_rig.h"
#include "support/suite.h"

static const struct {
    const char *arguments;
    struct size window;
    int tile_width;
} fits[] = {
    {"--level expert", {80, 24}, 2},     {"--level expert", {120, 40}, 4},
    {"--level expert", {200, 56}, 6},    {"--level beginner", {80, 24}, 4},
    {"--level beginner", {200, 56}, 10},
};

START_TEST(a_level_fits_whole_with_the_largest_tiles)
{
    struct rig *rig = mines_rig_open(fits[_i].arguments);
    rig_resize(rig, fits[_i].window.width, fits[_i].window.height);
    ck_assert_int_eq(mines_rig_tile(rig, 0, 0).width, fits[_i].tile_width);
    assert_shows(rig, "The first cell is always safe");
    rig_close(rig);
}
END_TEST

START_TEST(the_counters_and_the_face_are_above_the_field)
{
    struct rig *rig = mines_rig_open(fits[_i].arguments);
    rig_resize(rig, fits[_i].window.width, fits[_i].window.height);
    const struct mines_layout layout = mines_rig_layout(rig);
    ck_assert_int_le(layout.face.y + layout.face.height, layout.field.y);
    ck_assert_int_le(layout.clock.y + layout.clock.height, layout.field.y);
    ck_assert_int_eq(layout.mine_counter.y, layout.clock.y);
    rig_close(rig);
}
END_TEST

START_TEST(the_figures_of_the_panel_cost_no_tile_size)
{
    struct rig *rig = rig_open(&mines_game, fits[_i].arguments, "side_panel = true;");
    rig_resize(rig, fits[_i].window.width, fits[_i].window.height);
    ck_assert_int_eq(mines_rig_tile(rig, 0, 0).width, fits[_i].tile_width);
    assert_shows(rig, "Clicks");
    assert_shows(rig, "Best");
    rig_keys(rig, "Space");
    assert_lacks(rig, "3BV");
    mines_rig_lose(rig);
    assert_shows(rig, "3BV/s");
    assert_shows(rig, "Est. time");
    rig_close(rig);
}
END_TEST

START_TEST(on_a_slow_link_the_frame_does_not_give_way)
{
    struct rig *rig = rig_open(&mines_game, "", "low_bandwidth = true;");
    ck_assert_int_eq(mines_rig_tile(rig, 0, 0).height, 1);
    assert_shows(rig, "010");
    rig_close(rig);
}
END_TEST

static const int widths[] = {2, 3, 8, 9, 10, 30, 37, 38, 255};

START_TEST(the_counters_are_symmetrical_and_all_is_in_the_window)
{
    char arguments[ERROR_SIZE];
    snprintf(arguments, sizeof arguments, "--size %dx%d", widths[_i], widths[_i]);
    struct rig *rig = mines_rig_open(arguments);
    const struct size least = mines_least_area(NULL);
    struct scene scene = session_scene(rig->session);
    for (int more = 0; more < 60; more++) {
        const struct rect area = {0, 1, least.width + more, least.height + more / 2};
        scene.area = area;
        const struct mines_layout layout = mines_layout(&scene, &(struct cursor){.shown = true});
        const int axis = 2 * layout.field.x + layout.field.width;
        ck_assert_int_eq(2 * layout.face.x + layout.face.width, axis);
        ck_assert_int_eq(layout.mine_counter.x + layout.clock.x + layout.clock.width, axis);
        ck_assert_int_eq(rect_intersect(layout.clock, layout.field).width *
                             rect_intersect(layout.clock, layout.field).height,
                         0);
        ck_assert_int_ge(layout.mine_counter.x, 0);
        ck_assert_int_lt(layout.face.x + layout.face.width, layout.clock.x);
        ck_assert_int_eq(rect_intersect(layout.frame, area).width, layout.frame.width);
        ck_assert_int_eq(rect_intersect(layout.frame, area).height, layout.frame.height);
        ck_assert_int_eq(rect_intersect(layout.message, area).height, 2);
    }
    rig_close(rig);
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

enum {
    PALE = 210
};

/* A checksum of how a tile looks in black and white. */
static uint32_t shape_of(const struct rig *rig, int column, int row)
{
    const struct rect tile = mines_rig_tile(rig, column, row);
    const colour paper = canvas_cell(&rig->canvas, tile.x, tile.y)->style.paper;
    uint32_t shape = digest_number(DIGEST_START, colour_brightness(paper) > PALE);
    for (int y = tile.y; y < tile.y + tile.height; y++) {
        for (int x = tile.x; x < tile.x + tile.width; x++) {
            shape = digest_number(shape, canvas_cell(&rig->canvas, x, y)->code);
        }
    }
    return shape;
}

START_TEST(every_kind_of_tile_has_a_shape_of_its_own)
{
    struct rig *rig = rig_open(&mines_game, "--board 4x4:3,0,u801c", "effects = false;");
    rig_display(rig, displays[_i]);
    rig_keys(rig, "Home f Down f Down f f Down Space Space");
    mines_rig_expect(rig, "F1../X111/?##*/@*##");
    const struct point kinds[] = {{0, 0}, {1, 0}, {2, 0}, {0, 1}, {0, 2}, {1, 2}, {3, 2}, {0, 3}};
    for (size_t a = 0; a < COUNT_OF(kinds); a++) {
        for (size_t b = 0; b < a; b++) {
            ck_assert_uint_ne(shape_of(rig, kinds[a].x, kinds[a].y),
                              shape_of(rig, kinds[b].x, kinds[b].y));
        }
    }
    rig_close(rig);
}
END_TEST

START_TEST(a_step_of_the_cursor_changes_only_two_tiles)
{
    struct rig *rig = mines_rig_open(THREE_MINES);
    rig_display(rig, displays[_i]);
    const struct size size = rig->canvas.size;
    struct cell *before = COPY_ARRAY(struct cell, rig->canvas.cells, (size_t)grid_area(size));
    rig_keys(rig, "Right");
    const struct rect tile = mines_rig_tile(rig, 0, 0);
    /* The lit edge of a tile is in the column before it. */
    const struct rect both = {tile.x - 1, tile.y, 2 * tile.width + 1, tile.height};
    int changed = 0;
    for (int i = 0; i < grid_area(size); i++) {
        const struct cell after = rig->canvas.cells[i];
        if (after.code != before[i].code || !style_equal(after.style, before[i].style)) {
            ck_assert(rect_contains(both, grid_point(size, i)));
            changed++;
        }
    }
    ck_assert_int_ge(changed, 2L * tile.width * tile.height);
    free(before);
    rig_close(rig);
}
END_TEST

START_TEST(a_pause_hides_the_field)
{
    struct rig *rig = mines_rig_open(THREE_MINES);
    const uint32_t covered = shape_of(rig, 3, 0);
    rig_keys(rig, "End Space Home");
    ck_assert_uint_ne(shape_of(rig, 3, 0), covered);
    rig_keys(rig, "p");
    assert_shows(rig, "Paused");
    rig_keys(rig, "m"); /* the Game menu takes the place of the one over the field */
    ck_assert_uint_eq(shape_of(rig, 3, 0), covered);
    rig_close(rig);
}
END_TEST

START_TEST(the_bottom_row_tells_how_to_move_until_the_first_cell_is_open)
{
    struct rig *rig = mines_rig_open("--level expert");
    assert_shows(rig, "←→↑↓ move  Space open  f flag");
    rig_keys(rig, "Space");
    assert_shows(rig, "p pause");
    rig_close(rig);
}
END_TEST

START_TEST(a_hint_keeps_clear_of_both_edges)
{
    struct rig *rig = mines_rig_open("--level expert --seed 1");
    rig_keys(rig, "Space t");
    for (int width = 40; width <= 80; width++) {
        rig_resize(rig, width, 24);
        rig_wait(rig, MILLIS_PER_SECOND);
        for (int y = 21; y <= 22; y++) {
            ck_assert_int_eq(canvas_cell(&rig->canvas, 0, y)->code, ' ');
            ck_assert_int_eq(canvas_cell(&rig->canvas, width - 1, y)->code, ' ');
        }
    }
    rig_close(rig);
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
    tcase_add_loop_test(tests, the_counters_and_the_face_are_above_the_field, 0, COUNT_OF(fits));
    tcase_add_loop_test(tests, the_figures_of_the_panel_cost_no_tile_size, 0, COUNT_OF(fits));
    tcase_add_test(tests, on_a_slow_link_the_frame_does_not_give_way);
    tcase_add_test(tests, a_pause_hides_the_field);
    tcase_add_test(tests, the_bottom_row_tells_how_to_move_until_the_first_cell_is_open);
    tcase_add_test(tests, a_hint_keeps_clear_of_both_edges);
    Suite *suite = suite_create("mines view");
    suite_add_tcase(suite, tests);
    return suite;
}
