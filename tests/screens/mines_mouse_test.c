#include <ctype.h>

#include "base/memory.h"
#include "mines/field.h"
#include "mines/front.h"
#include "mines/spec.h"
#include "support/mines_rig.h"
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
    {{1, 1}, "LRrRrRrl", CHORDED, 3},
    /* Reports get lost. */
    {{1, 2}, "LRrRr", "F###/#1##/#F##/####", 2},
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

static struct rig *open_untouched(void)
{
    struct rig *rig = mines_rig_open(THREE_MINES);
    mines_rig_click(rig, BUTTON_LEFT, 1, 1);
    mines_rig_click(rig, BUTTON_RIGHT, 0, 0);
    return rig;
}

START_TEST(buttons_open_flag_and_chord)
{
    struct rig *rig = open_untouched();
    const size_t before = rig->seat->log.count;
    for (const char *step = scripts[_i].script; *step != '\0'; step++) {
        mines_rig_mouse(rig, isupper(*step) ? GESTURE_PRESS : GESTURE_RELEASE, button_named(*step),
                        scripts[_i].cell.x, scripts[_i].cell.y);
    }
    mines_rig_expect(rig, scripts[_i].shown);
    ck_assert_uint_eq(rig->seat->log.count - before, scripts[_i].clicks);
    rig_close(rig);
}
END_TEST

static bool looks_sunk(const struct rig *rig, int x, int y)
{
    const struct rect tile = mines_rig_tile(rig, x, y);
    const colour paper = canvas_cell(&rig->canvas, tile.x, tile.y + 1)->style.paper;
    return colour_brightness(paper) > colour_brightness(rig->session->look.colours[ROLE_COVERED]);
}

START_TEST(cells_sink_under_a_held_button)
{
    struct rig *rig = open_untouched();
    mines_rig_mouse(rig, GESTURE_PRESS, BUTTON_LEFT, 3, 3);
    assert_shows(rig, FACE_TENSE);
    ck_assert(looks_sunk(rig, 3, 3) && !looks_sunk(rig, 2, 2));
    mines_rig_mouse(rig, GESTURE_DRAG, BUTTON_LEFT, 1, 1);
    ck_assert(!looks_sunk(rig, 3, 3) && looks_sunk(rig, 2, 2) && !looks_sunk(rig, 0, 0));
    mines_rig_mouse(rig, GESTURE_RELEASE, BUTTON_LEFT, -2, 1);
    assert_shows(rig, FACE_CALM);
    ck_assert(!looks_sunk(rig, 2, 2));
    mines_rig_expect(rig, UNTOUCHED);
    rig_close(rig);
}
END_TEST

START_TEST(the_face_starts_again_but_not_after_a_drag)
{
    struct rig *rig = open_untouched();
    struct point face;
    ck_assert(rig_find(rig, FACE_CALM, &face));
    rig_mouse(rig, GESTURE_PRESS, BUTTON_LEFT, face);
    mines_rig_mouse(rig, GESTURE_RELEASE, BUTTON_LEFT, 3, 2);
    mines_rig_mouse(rig, GESTURE_PRESS, BUTTON_LEFT, 3, 2);
    rig_mouse(rig, GESTURE_RELEASE, BUTTON_LEFT, face);
    mines_rig_expect(rig, UNTOUCHED);

    mines_rig_click(rig, BUTTON_LEFT, 3, 2);
    assert_shows(rig, "You lost");
    rig_click_text(rig, FACE_DEAD);
    mines_rig_expect(rig, "####/####/####/####");
    rig_close(rig);
}
END_TEST

START_TEST(a_large_field_scrolls_and_clicks_follow_it)
{
    struct rig *rig = mines_rig_open("--size 100x100 --mines 9999");
    assert_shows(rig, "Columns 1-37 of 100, rows 1-16 of 100");
    assert_lacks(rig, "▲");
    const struct rect corner = mines_rig_tile(rig, 0, 0);
    mines_rig_mouse(rig, GESTURE_WHEEL_DOWN, BUTTON_NONE, 0, 0);
    rig_click_text(rig, "▶");
    assert_shows(rig, "Columns 19-55 of 100, rows 4-19 of 100");
    assert_shows(rig, "▲");
    rig_click(rig, BUTTON_RIGHT, (struct point){corner.x, corner.y});
    ck_assert(sight_tile(&own_field(&rig->session->seat)->sight, (struct point){18, 3}) ==
              TILE_FLAG);

    rig_keys(rig, "End PageDown");
    assert_shows(rig, "Columns 64-100 of 100, rows 85-100 of 100");
    assert_lacks(rig, "▼");
    rig_resize(rig, 60, 20);
    assert_shows(rig, "Columns 74-100 of 100, rows 89-100 of 100");
    rig_close(rig);
}
END_TEST

START_TEST(the_wheel_goes_sideways_on_a_wide_field)
{
    struct rig *rig = mines_rig_open("--size 100x9");
    mines_rig_mouse(rig, GESTURE_WHEEL_DOWN, BUTTON_NONE, 0, 0);
    assert_shows(rig, "Columns 4-40 of 100");
    rig_close(rig);
}
END_TEST

/* SGR button codes for a press and a release: 16 is the left button with Ctrl. */
static const struct {
    int press;
    int release;
    const char *shown;
} ctrl_clicks[] = {
    {16, 16, "F###/#1##/#F##/####"},
    {16, 0, "F###/#1##/#F##/####"},
    {0, 16, "F###/#1##/#1##/####"},
};

START_TEST(a_click_that_begins_with_ctrl_flags)
{
    struct rig *rig = open_untouched();
    const struct rect tile = mines_rig_tile(rig, 1, 2);
    struct buffer bytes = {0};
    buffer_printf(&bytes, "\033[<%d;%d;%dM", ctrl_clicks[_i].press, tile.x + 1, tile.y + 1);
    buffer_printf(&bytes, "\033[<%d;%d;%dm", ctrl_clicks[_i].release, tile.x + 1, tile.y + 1);
    rig_send(rig, buffer_text(&bytes));
    mines_rig_expect(rig, ctrl_clicks[_i].shown);
    buffer_free(&bytes);
    rig_close(rig);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("mouse");
    tcase_add_loop_test(tests, buttons_open_flag_and_chord, 0, COUNT_OF(scripts));
    tcase_add_loop_test(tests, a_click_that_begins_with_ctrl_flags, 0, COUNT_OF(ctrl_clicks));
    tcase_add_test(tests, cells_sink_under_a_held_button);
    tcase_add_test(tests, the_face_starts_again_but_not_after_a_drag);
    tcase_add_test(tests, a_large_field_scrolls_and_clicks_follow_it);
    tcase_add_test(tests, the_wheel_goes_sideways_on_a_wide_field);
    Suite *suite = suite_create("mines mouse");
    suite_add_tcase(suite, tests);
    return suite;
}
