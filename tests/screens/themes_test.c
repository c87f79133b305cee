/* Every letter and digit of every screen can be read, in each theme and on either background. */
#include <ctype.h>

#include "base/memory.h"
#include "mines/game.h"
#include "mines/view/tiles.h"
#include "support/rig.h"
#include "support/suite.h"
#include "term/palette.h"
#include "tetris/game.h"
#include "tetris/spec.h"
#include "tetris/view/tiles.h"

/*
 * Contrast is the ratio of luminances, from 1 to 21, much as WCAG defines it. The classic number
 * colours on grey are known to fall short of the rest, and are kept for their familiarity.
 */
static const struct {
    const char *name;
    double text;
    double numbers; /* on the tiles of cmines */
} themes[] = {
    {"classic", 3.0, 1.7},      {"dark", 3.0, 3.0},  {"contrast", 4.5, 4.5},
    {"monochrome", 21.0, 21.0}, {"light", 3.0, 3.0},
};
enum {
    SHARED_THEMES = 4 /* the rest are for ctetris only */
};

/* Each step's keys lead to the next screen. */
static const char *const shared_tour[] = {
    "m", "Right", "Right", "Escape F1", "Escape F4", "Escape F5", "Escape", NULL,
};
static const char *const mines_tour[] = {
    "Right Down Space", "p", "p c 0 Enter", "Escape F3", "Escape Up f f", "f Left Space", NULL,
};
static const char *const tetris_tour[] = {
    "Space",
    "p",
    "p Space Space Space Space Space Space Space Space Space Space Space Space Space Space Space",
    NULL,
};

/* Within 0.01 of the sRGB curve, with no need of the maths library. */
static double linear(int channel)
{
    const double value = (double)channel / CHANNEL_MAX;
    return value * (value * (value * 0.3053 + 0.6822) + 0.0125);
}

static double luminance(colour value)
{
    const struct rgb rgb = colour_split(value);
    return 0.2126 * linear(rgb.red) + 0.7152 * linear(rgb.green) + 0.0722 * linear(rgb.blue) + 0.05;
}

static void assert_legible(const struct canvas *canvas, double letters, double digits,
                           const char *screen)
{
    for (int i = 0; i < canvas->size.width * canvas->size.height; i++) {
        const struct cell *cell = &canvas->cells[i];
        const struct style style = cell->style;
        const bool own_colours = style.ink == COLOUR_DEFAULT && style.paper == COLOUR_DEFAULT;
        if (cell->code > '~' || !isalnum((int)cell->code) || own_colours) {
            continue;
        }
        const double ratio = luminance(style.ink) / luminance(style.paper);
        const double contrast = ratio < 1 ? 1 / ratio : ratio;
        ck_assert_msg(style.ink != COLOUR_DEFAULT && style.paper != COLOUR_DEFAULT &&
                          contrast >= (isdigit((int)cell->code) ? digits : letters),
                      "'%c' at %d,%d is %06x on %06x (%.2f) after \"%s\"", (int)cell->code,
                      i % canvas->size.width, i / canvas->size.width, style.ink, style.paper,
                      contrast, screen);
    }
}

/* An even `variant` is plain and an odd one tinted. */
static struct rig *open_themed(const struct game *game, const char *arguments, int variant)
{
    struct buffer config = {0};
    buffer_printf(&config, "theme = \"%s\"; tinted = %s;", themes[variant / 2].name,
                  variant % 2 == 0 ? "false" : "true");
    struct rig *rig = rig_open(game, arguments, buffer_text(&config));
    buffer_free(&config);
    ck_assert_uint_eq(rig->config.theme_count,
                      game == &mines_game ? SHARED_THEMES : COUNT_OF(themes));
    ck_assert_ptr_nonnull(config_theme(&rig->config, themes[variant / 2].name));
    return rig;
}

static void walk(struct rig *rig, const char *const *steps, double letters, double digits)
{
    for (; *steps != NULL; steps++) {
        rig_keys(rig, *steps);
        assert_legible(&rig->canvas, letters, digits, *steps);
    }
}

START_TEST(cmines_is_legible)
{
    struct rig *rig = open_themed(&mines_game, "--board 4x4:u8018", _i);
    walk(rig, shared_tour, themes[_i / 2].text, themes[_i / 2].text);
    walk(rig, mines_tour, themes[_i / 2].text, themes[_i / 2].numbers);
    assert_shows(rig, "You lost");
    rig_close(rig);
}
END_TEST

START_TEST(every_number_is_legible_under_the_cursor_too)
{
    struct rig *rig = open_themed(&mines_game, "", _i);
    const struct scene scene = session_scene(rig->session);
    for (int number = 1; number <= 8; number++) {
        for (int row = 0; row < 2; row++) {
            tile_draw(&rig->canvas, &scene, (struct rect){2 * number, row, 2, 1},
                      &(struct tile_view){(enum tile)number, .under_cursor = row == 1});
        }
    }
    assert_legible(&rig->canvas, themes[_i / 2].text, themes[_i / 2].numbers, "");
    rig_close(rig);
}
END_TEST

START_TEST(ctetris_is_legible)
{
    struct rig *rig = open_themed(&tetris_game, "--seed 5", _i);
    walk(rig, shared_tour, themes[_i / 2].text, themes[_i / 2].text);
    walk(rig, tetris_tour, themes[_i / 2].text, themes[_i / 2].text);
    assert_shows(rig, "Game over");
    rig_close(rig);
}
END_TEST

START_TEST(the_pieces_stay_apart_among_eight_colours)
{
    struct rig *rig = open_themed(&tetris_game, "", 2 * _i);
    rig_display(rig, (struct display){.size = {80, 24}, .depth = DEPTH_BASIC});
    const struct palette palette = {.colours = PALETTE_BASIC};
    const struct look *look = &rig->session->look;
    bool taken[PALETTE_BASIC] = {false};
    if (look->depth != DEPTH_NONE) {
        taken[palette_fit(palette, look_style(look, ROLE_TEXT, TETRIS_ROLE_WELL)).paper] = true;
    }
    for (int kind = BLOCK_I; kind <= BLOCK_L && look->depth != DEPTH_NONE; kind++) {
        tetris_tile_draw(&rig->canvas, &rig->session->look, (struct rect){0, 0, 2, 1},
                         (struct square){SQUARE_BLOCK, .block = (enum block)kind});
        const int paper = palette_fit(palette, canvas_cell(&rig->canvas, 0, 0)->style).paper;
        ck_assert_msg(!taken[paper], "piece %d shares colour %d", kind, paper);
        taken[paper] = true;
    }
    rig_close(rig);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("contrast");
    tcase_add_loop_test(tests, cmines_is_legible, 0, 2 * SHARED_THEMES);
    tcase_add_loop_test(tests, every_number_is_legible_under_the_cursor_too, 0, 2 * SHARED_THEMES);
    tcase_add_loop_test(tests, ctetris_is_legible, 0, 2 * CASE_COUNT(themes));
    tcase_add_loop_test(tests, the_pieces_stay_apart_among_eight_colours, 0, CASE_COUNT(themes));
    return suite_of("themes", tests);
}
