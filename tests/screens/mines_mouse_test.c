#include <ctype.h>

#include "base/memory.h"
#include "mines/front.h"
#include "mines/vocabulary.h"
#include "support/mines_stage.h"
#include "support/suite.h"

#define UNTOUCHED "F###/#1##/####/####"
#define CHORDED "F1../1111/111#/####"

/* Each script acts on one cell of UNTOUCHED. A capital presses that button and a small letter
 * releases it; 'x' is a release that does not name its button. */
static const struct {
    struct point cell;
    const char *script;
    const char *shown;
    int clicks;
} scripts[] = {
    {{1, 2}, "L", UNTOUCHED, 0},
    {{1, 2}, "Ll", "F###/#1##/#1##/####", 1},
    {{1, 2}, "Lx", "F###/#1##/#1##/####", 1},
    {{1, 2}, "R", "F###/#1##/#F##/####", 1},
    {{1, 2}, "RrRr", "F###/#1##/#?##/####", 2},
    {{0, 0}, "Ll", UNTOUCHED, 1},
    {{1, 1}, "Rr", UNTOUCHED, 1},
    {{1, 1}, "Ll", CHORDED, 1},
    {{1, 1}, "Mm", CHORDED, 1},
    {{1, 1}, "LRlr", CHORDED, 1},
    {{1, 1}, "RLrl", CHORDED, 1},
    {{1, 1}, "LRxx", CHORDED, 1},
    {{1, 2}, "LRrl", UNTOUCHED, 1},
    {{1, 2}, "LRlr", UNTOUCHED, 1},
    /* Reports get lost. */
    {{1, 2}, "r", "F###/#1##/#F##/####", 1},
    {{1, 2}, "LLl", "F###/#1##/#1##/####", 1},
    {{1, 1}, "Lr", CHORDED, 1},
    {{1, 2}, "LRrLl", "F###/#1##/#1##/####", 2},
};

static enum button button_named(char letter)
{
    switch (tolower(letter)) {
    case 'l':
        return BUTTON_LEFT;
    case 'm':
        return BUTTON_MIDDLE;
    case 'r':
        return BUTTON_RIGHT;
    default:
        return BUTTON_NONE;
    }
}

static struct stage *open_untouched(void)
{
    struct stage *stage = mines_stage_open(THREE_MINES);
    mines_stage_click(stage, BUTTON_LEFT, 1, 1);
    mines_stage_click(stage, BUTTON_RIGHT, 0, 0);
    return stage;
}

START_TEST(buttons_open_flag_and_chord)
{
    struct stage *stage = open_untouched();
    const size_t before = stage->app.match.seat.log.count;
    for (const char *step = scripts[_i].script; *step != '\0'; step++) {
        mines_stage_mouse(stage, isupper(*step) ? GESTURE_PRESS : GESTURE_RELEASE,
                          button_named(*step), scripts[_i].cell.x, scripts[_i].cell.y);
    }
    mines_stage_expect(stage, scripts[_i].shown);
    ck_assert_uint_eq(stage->app.match.seat.log.count - before, scripts[_i].clicks);
    stage_close(stage);
}
END_TEST

static bool looks_sunk(const struct stage *stage, int x, int y)
{
    const struct rect tile = mines_stage_tile(stage, x, y);
    const colour paper = canvas_cell(&stage->canvas, tile.x, tile.y)->style.paper;
    return paper == stage->app.look.colours[ROLE_OPEN];
}

START_TEST(cells_sink_under_a_held_button)
{
    struct stage *stage = open_untouched();
    mines_stage_mouse(stage, GESTURE_PRESS, BUTTON_LEFT, 3, 3);
    assert_shows(stage, ":o");
    ck_assert(looks_sunk(stage, 3, 3) && !looks_sunk(stage, 2, 2));
    mines_stage_mouse(stage, GESTURE_DRAG, BUTTON_LEFT, 1, 1);
    ck_assert(!looks_sunk(stage, 3, 3) && looks_sunk(stage, 2, 2) && !looks_sunk(stage, 0, 0));
    mines_stage_mouse(stage, GESTURE_RELEASE, BUTTON_LEFT, -2, 1);
    assert_shows(stage, ":)");
    ck_assert(!looks_sunk(stage, 2, 2));
    mines_stage_expect(stage, UNTOUCHED);
    stage_close(stage);
}
END_TEST

START_TEST(the_face_starts_again_but_not_after_a_drag)
{
    struct stage *stage = open_untouched();
    struct point face;
    ck_assert(stage_find(stage, ":)", &face));
    stage_mouse(stage, GESTURE_PRESS, BUTTON_LEFT, face);
    mines_stage_mouse(stage, GESTURE_RELEASE, BUTTON_LEFT, 3, 2);
    mines_stage_mouse(stage, GESTURE_PRESS, BUTTON_LEFT, 3, 2);
    stage_mouse(stage, GESTURE_RELEASE, BUTTON_LEFT, face);
    mines_stage_expect(stage, UNTOUCHED);

    mines_stage_click(stage, BUTTON_LEFT, 3, 2);
    assert_shows(stage, "You lost");
    stage_click_text(stage, "X(");
    mines_stage_expect(stage, "####/####/####/####");
    stage_close(stage);
}
END_TEST

START_TEST(a_large_field_scrolls_and_clicks_follow_it)
{
    struct stage *stage = mines_stage_open("--size 100x100 --mines 9999");
    assert_shows(stage, "Columns 1-37 of 100, rows 1-16 of 100");
    assert_lacks(stage, "▲");
    const struct rect corner = mines_stage_tile(stage, 0, 0);
    mines_stage_mouse(stage, GESTURE_WHEEL_DOWN, BUTTON_NONE, 0, 0);
    stage_click_text(stage, "▶");
    assert_shows(stage, "Columns 19-55 of 100, rows 4-19 of 100");
    assert_shows(stage, "▲");
    stage_click(stage, BUTTON_RIGHT, (struct point){corner.x, corner.y});
    ck_assert(sight_tile(&mines_field(&stage->app)->sight, (struct point){18, 3}) == TILE_FLAG);

    stage_keys(stage, "End PageDown");
    assert_shows(stage, "Columns 64-100 of 100, rows 85-100 of 100");
    assert_lacks(stage, "▼");
    stage_resize(stage, 60, 20);
    assert_shows(stage, "Columns 74-100 of 100, rows 89-100 of 100");
    stage_close(stage);
}
END_TEST

START_TEST(the_wheel_goes_sideways_on_a_wide_field)
{
    struct stage *stage = mines_stage_open("--size 100x9");
    mines_stage_mouse(stage, GESTURE_WHEEL_DOWN, BUTTON_NONE, 0, 0);
    assert_shows(stage, "Columns 4-40 of 100");
    stage_close(stage);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("mouse");
    tcase_add_loop_test(tests, buttons_open_flag_and_chord, 0, COUNT_OF(scripts));
    tcase_add_test(tests, cells_sink_under_a_held_button);
    tcase_add_test(tests, the_face_starts_again_but_not_after_a_drag);
    tcase_add_test(tests, a_large_field_scrolls_and_clicks_follow_it);
    tcase_add_test(tests, the_wheel_goes_sideways_on_a_wide_field);
    Suite *suite = suite_create("mines mouse");
    suite_add_tcase(suite, tests);
    return suite;
}
