/* The cursor and the marks on the field stand out in every theme and with any number of colours. */
#include <stdlib.h>

#include "mines/game.h"
#include "session/settings.h"
#include "support/mines_rig.h"
#include "support/suite.h"
#include "term/palette.h"

/* It starts as  #1..  with mines at 0,0 and 3,2 and 0,3.
 *               #111
 *               ####
 *               ####  */
#define OPENED "--board 4x4:3,0,u8018"

enum {
    SWATCH_TO_LABEL = 3,
    LEAST_DISTANCE = 100, /* between two colours, summed over their channels */
    BASIC_BLACK = 0,
};

static const char *const themes[] = {"theme = \"classic\";", "theme = \"dark\";",
                                     "theme = \"contrast\";"};
static const char *const uncertain_bands[] = {"<15%", "<30%", "<60%", "<100%"};
static const int small_tiles = 1;
static const int large_tiles = 2;

static struct rig *open_at(const char *config, int size, enum depth depth, const char *keys)
{
    struct rig *rig = rig_open(&mines_game, OPENED, config);
    rig_display(rig, (struct display){.size = {80, 24}, .depth = depth});
    settings_set_number(rig->session, SETTING_TILE_SIZE, size);
    rig_keys(rig, keys);
    rig_wait(rig, 1);
    return rig;
}

static struct style style_at(const struct rig *rig, struct point at)
{
    return canvas_cell(&rig->canvas, at.x, at.y)->style;
}

static struct style style_of_text(struct rig *rig, const char *text, int columns_before)
{
    struct point at;
    ck_assert_msg(rig_find(rig, text, &at), "no \"%s\"", text);
    return style_at(rig, (struct point){at.x - columns_before, at.y});
}

static struct style style_of_tile(const struct rig *rig, int x, int y)
{
    const struct rect tile = mines_rig_tile(rig, x, y);
    return style_at(rig, (struct point){tile.x, tile.y});
}

static struct pen pen_of_eight(struct style style)
{
    return palette_fit((struct palette){.colours = PALETTE_BASIC}, style);
}

static int distance(colour first, colour second)
{
    const struct rgb a = colour_split(first);
    const struct rgb b = colour_split(second);
    return abs(a.red - b.red) + abs(a.green - b.green) + abs(a.blue - b.blue);
}

START_TEST(the_cursor_is_unlike_every_band_of_the_odds)
{
    struct rig *rig = open_at(themes[_i], small_tiles, DEPTH_RICH, "o Down Down");
    const colour cursor = style_of_tile(rig, 3, 2).paper;
    for (int band = 0; band < CASE_COUNT(uncertain_bands); band++) {
        const colour paper = style_of_text(rig, uncertain_bands[band], SWATCH_TO_LABEL).paper;
        ck_assert_int_ge(distance(cursor, paper), LEAST_DISTANCE);
    }
    rig_close(rig);
}
END_TEST

START_TEST(a_hinted_cell_is_marked_in_black_on_its_bright_tint)
{
    struct rig *rig = open_at(themes[_i], small_tiles, DEPTH_RICH, "t t t");
    ck_assert_uint_eq(style_of_text(rig, "✓", 0).ink, COLOUR_BLACK);
    ck_assert(canvas_cell(&rig->canvas, rig->canvas.cursor.x, rig->canvas.cursor.y)->code == L'✓');
    ck_assert(style_at(rig, rig->canvas.cursor).attributes & STYLE_UNDERLINE);
    rig_close(rig);
}
END_TEST

START_TEST(neighbouring_small_percentages_stand_apart)
{
    struct rig *rig = rig_open(&mines_game, "--board 2x2:0,0,u1", TINY_TILES);
    rig_keys(rig, "o");
    rig_wait(rig, 1);
    assert_shows(rig, "³³₃₃");
    rig_display(rig, (struct display){{80, 24}, DEPTH_RICH, .ascii = true});
    const unsigned left = style_of_tile(rig, 0, 1).attributes;
    ck_assert_uint_eq(left ^ style_of_tile(rig, 1, 1).attributes, STYLE_REVERSE);
    rig_close(rig);
}
END_TEST

START_TEST(among_eight_colours_no_gamble_looks_certain)
{
    struct rig *rig = open_at(themes[_i], small_tiles, DEPTH_BASIC, "o");
    const struct pen safe = pen_of_eight(style_of_text(rig, "safe  ", SWATCH_TO_LABEL));
    const struct pen mine = pen_of_eight(style_of_text(rig, "mine   ", SWATCH_TO_LABEL));
    for (int band = 0; band < CASE_COUNT(uncertain_bands); band++) {
        const struct style swatch = style_of_text(rig, uncertain_bands[band], SWATCH_TO_LABEL);
        ck_assert_int_ne(pen_of_eight(swatch).paper, safe.paper);
        ck_assert_int_ne(pen_of_eight(swatch).paper, mine.paper);
    }
    rig_close(rig);
}
END_TEST

START_TEST(among_eight_colours_a_tint_takes_black_ink)
{
    struct rig *rig = open_at(themes[_i], small_tiles, DEPTH_BASIC, "t t t");
    ck_assert_int_eq(pen_of_eight(style_of_text(rig, "1•", 0)).ink, BASIC_BLACK);
    rig_keys(rig, "Home PageUp Space");
    ck_assert_int_eq(pen_of_eight(style_of_text(rig, "✱", 0)).ink, BASIC_BLACK);
    rig_close(rig);
}
END_TEST

START_TEST(without_colours_the_fatal_mine_is_reversed)
{
    struct rig *rig = open_at(NULL, small_tiles, DEPTH_NONE, "Home Space");
    ck_assert(style_of_tile(rig, 0, 0).attributes & STYLE_REVERSE);
    ck_assert(!(style_of_tile(rig, 0, 3).attributes & STYLE_REVERSE));
    rig_close(rig);
}
END_TEST

START_TEST(a_large_clue_is_underlined_but_not_striped)
{
    struct rig *rig = open_at(NULL, large_tiles, DEPTH_NONE, "t t t");
    struct point at;
    ck_assert(rig_find(rig, "1•", &at));
    ck_assert(style_at(rig, at).attributes & STYLE_UNDERLINE);
    ck_assert(!(style_at(rig, (struct point){at.x, at.y + 1}).attributes & STYLE_UNDERLINE));
    rig_close(rig);
}
END_TEST

START_TEST(the_legend_has_patterns_only_while_the_field_does)
{
    struct rig *rig = open_at(NULL, small_tiles, DEPTH_NONE, "o");
    assert_shows(rig, ":: <30%");
    rig_keys(rig, "+");
    assert_shows(rig, "✓  safe  !  mine");
    rig_close(rig);
}
END_TEST

/* On any other paper it may be of that very colour, and wipe out what it stands on. */
START_TEST(the_terminals_cursor_stands_on_the_terminals_colours)
{
    static const char *const steps[] = {"Down", "Down", "f", "c", "Backspace"};
    struct buffer config = {0};
    buffer_printf(&config, "%s low_bandwidth = true;", themes[_i]);
    struct rig *rig = rig_open(&mines_game, OPENED, buffer_text(&config));
    buffer_free(&config);
    for (int step = 0; step < CASE_COUNT(steps); step++) {
        rig_keys(rig, steps[step]);
        ck_assert(rig->canvas.cursor_visible);
        ck_assert_uint_eq(style_at(rig, rig->canvas.cursor).ink, COLOUR_DEFAULT);
        ck_assert_uint_eq(style_at(rig, rig->canvas.cursor).paper, COLOUR_DEFAULT);
    }
    rig_close(rig);
}
END_TEST

START_TEST(a_light_caret_and_a_dark_one_both_show_in_a_field)
{
    struct rig *rig = open_at(themes[_i], large_tiles, DEPTH_RICH, "c");
    const colour paper = style_at(rig, rig->canvas.cursor).paper;
    ck_assert_uint_eq(colour_legible(COLOUR_WHITE, paper), COLOUR_WHITE);
    ck_assert_uint_eq(colour_legible(COLOUR_BLACK, paper), COLOUR_BLACK);
    rig_close(rig);
}
END_TEST

START_TEST(on_a_slow_link_only_the_colour_option_paints_the_background)
{
    static const char *const configs[] = {"low_bandwidth = true;",
                                          "low_bandwidth = true; tinted = true;"};
    struct rig *rig = rig_open(&mines_game, OPENED, configs[_i]);
    ck_assert_uint_eq(style_at(rig, (struct point){0, 1}).paper,
                      _i == 0 ? COLOUR_DEFAULT : rig->session->look.colours[ROLE_TINTED]);
    rig_close(rig);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("colours");
    const int count = CASE_COUNT(themes);
    tcase_add_loop_test(tests, the_cursor_is_unlike_every_band_of_the_odds, 0, count);
    tcase_add_loop_test(tests, a_hinted_cell_is_marked_in_black_on_its_bright_tint, 0, count);
    tcase_add_test(tests, neighbouring_small_percentages_stand_apart);
    tcase_add_loop_test(tests, among_eight_colours_no_gamble_looks_certain, 0, count);
    tcase_add_loop_test(tests, among_eight_colours_a_tint_takes_black_ink, 0, count);
    tcase_add_test(tests, without_colours_the_fatal_mine_is_reversed);
    tcase_add_test(tests, a_large_clue_is_underlined_but_not_striped);
    tcase_add_test(tests, the_legend_has_patterns_only_while_the_field_does);
    tcase_add_loop_test(tests, the_terminals_cursor_stands_on_the_terminals_colours, 0, count);
    tcase_add_loop_test(tests, on_a_slow_link_only_the_colour_option_paints_the_background, 0, 2);
    tcase_add_loop_test(tests, a_light_caret_and_a_dark_one_both_show_in_a_field, 0, count);
    return suite_of("mines colours", tests);
}
