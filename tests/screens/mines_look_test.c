/* The tiles of cmines at every size, in glyphs and as pictures, and the end of a game. */
#include <stdlib.h>

#include "base/digest.h"
#include "base/memory.h"
#include "mines/game.h"
#include "mines/spec.h"
#include "mines/view/tiles.h"
#include "support/mines_rig.h"
#include "support/suite.h"
#include "term/palette.h"

/* Mines at 0,0 and 3,0 and 8,0, in a field of nine columns. */
#define ROW_OF_MINES "--board 9x2:u90800"

enum {
    TILE_KINDS = TILE_WRONG_FLAG + 1,
    LONGER_THAN_A_FINALE = 2000,
    LEAST_CONTRAST = 40 /* of brightness, between a covered cell and an open one */
};

static const struct size least_cell = {8, 16};
static const struct display with_pictures = {
    {120, 40}, DEPTH_RICH, .pictures = PICTURES_KITTY, .cell_pixels = {8, 16}};

/* Draws it in the top left corner. */
static void draw_alone(struct rig *rig, int rows, struct tile_view view)
{
    const struct scene scene = session_scene(rig->session);
    canvas_clear(&rig->canvas, STYLE_TERMINAL);
    tile_draw(&rig->canvas, &scene, (struct rect){0, 0, 2 * rows, rows}, &view);
}

static uint32_t digest_of_picture(const struct rig *rig, struct point at)
{
    const int number = canvas_sprite_at(&rig->canvas, at);
    ck_assert_int_ne(number, NO_SPRITE);
    struct image image = sprite_render(sprite_sheet_get(&rig->canvas.sheet, number), least_cell);
    uint32_t digest = DIGEST_START;
    for (int i = 0; i < image.size.width * image.size.height; i++) {
        digest = digest_number(digest, image.pixels[i]);
    }
    image_free(&image);
    return digest;
}

static void assert_all_differ(const uint32_t *digests, size_t count)
{
    for (size_t a = 0; a < count; a++) {
        for (size_t b = 0; b < a; b++) {
            ck_assert_msg(digests[a] != digests[b], "%zu looks like %zu", a, b);
        }
    }
}

START_TEST(large_tiles_draw_each_symbol_in_blocks_of_its_own)
{
    struct rig *rig = mines_rig_open("");
    uint32_t digests[TILE_KINDS];
    for (int tile = 0; tile < TILE_KINDS; tile++) {
        draw_alone(rig, _i, (struct tile_view){.tile = (enum tile)tile});
        digests[tile] = DIGEST_START;
        for (int y = 0; y < _i; y++) {
            bool inked = tile == TILE_EMPTY || tile == TILE_COVERED;
            for (int x = 0; x < 2 * _i; x++) {
                const uint32_t code = canvas_cell(&rig->canvas, x, y)->code;
                ck_assert(code == ' ' || (code >= L'▀' && code <= L'▟'));
                digests[tile] = digest_number(digests[tile], code);
                inked = inked || code != ' ';
            }
            ck_assert_msg(inked, "tile %d leaves row %d empty", tile, y);
        }
    }
    assert_all_differ(digests, TILE_KINDS);
    rig_close(rig);
}
END_TEST

START_TEST(every_tile_and_mark_has_a_picture_of_its_own)
{
    static const struct tile_note notes[] = {
        {.label = {"✓"}}, {.label = {"!"}}, {.label = {"~"}}, {.label = {"★"}}, {.badge = {"•"}},
        {.badge = {"~"}}, {.badge = {"^"}}, {.percent = 9},   {.percent = 90},  {.percent = 99},
    };
    struct rig *rig = mines_rig_open("");
    rig_display(rig, with_pictures);
    uint32_t digests[2 * TILE_KINDS + COUNT_OF(notes)];
    for (size_t i = 0; i < COUNT_OF(digests); i++) {
        struct tile_view view = {(enum tile)(i / 2), .under_cursor = i % 2 == 1};
        if (i / 2 >= TILE_KINDS) {
            view = (struct tile_view){TILE_COVERED, .note = notes[i - 2 * TILE_KINDS]};
        }
        draw_alone(rig, _i, view);
        digests[i] = digest_of_picture(rig, (struct point){0, 0});
    }
    assert_all_differ(digests, COUNT_OF(digests));
    rig_close(rig);
}
END_TEST

START_TEST(the_face_has_four_pictures)
{
    struct rig *rig = mines_rig_open(THREE_MINES);
    rig_display(rig, with_pictures);
    const struct rect rect = mines_rig_layout(rig).face;
    const struct point face = {rect.x, rect.y};
    uint32_t digests[4] = {digest_of_picture(rig, face)};
    mines_rig_mouse(rig, GESTURE_PRESS, BUTTON_LEFT, 0, 0);
    digests[1] = digest_of_picture(rig, face);
    mines_rig_mouse(rig, GESTURE_RELEASE, BUTTON_LEFT, 0, 0);
    digests[2] = digest_of_picture(rig, face);
    rig_keys(rig, "u f Right Down Space Space PageDown Space Tab Space Tab Space");
    assert_shows(rig, "You won");
    digests[3] = digest_of_picture(rig, face);
    assert_all_differ(digests, COUNT_OF(digests));
    rig_close(rig);
}
END_TEST

START_TEST(a_glyph_of_the_players_own_is_never_replaced)
{
    struct rig *rig =
        rig_open(&mines_game, THREE_MINES,
                 "symbols = \"both\"; glyphs = { flag = \"Þ\"; face_calm = \"^^\"; };");
    rig_display(rig, with_pictures);
    rig_keys(rig, "f");
    const struct rect tile = mines_rig_tile(rig, 0, 0);
    assert_shows(rig, "Þ");
    assert_shows(rig, "^^");
    ck_assert_int_eq(canvas_sprite_at(&rig->canvas, (struct point){tile.x, tile.y}), NO_SPRITE);
    rig_close(rig);
}
END_TEST

START_TEST(options_previews_the_symbols)
{
    struct rig *rig = mines_rig_open("--level expert");
    rig_keys(rig, "f F5 ] Down Down Down Down Down");
    assert_shows(rig, "1 2 3 4");
    rig_keys(rig, "Right");
    assert_shows(rig, "💣💥");
    rig_keys(rig, "Right");
    assert_shows(rig, "１２３４");
    assert_lacks(rig, "💣");
    rig_keys(rig, "Right Escape");
    assert_shows(rig, "🚩");
    rig_display(rig, (struct display){{80, 24}, DEPTH_RICH, .ascii = true});
    assert_shows(rig, "F ");
    rig_close(rig);
}
END_TEST

static const char *const themes[] = {"theme = \"classic\";", "theme = \"dark\";",
                                     "theme = \"contrast\";"};

START_TEST(small_tiles_make_a_chessboard_in_256_colours_too)
{
    struct rig *rig = rig_open(&mines_game, "", themes[_i]);
    uint32_t entries[4];
    int brightness[4];
    for (int i = 0; i < CASE_COUNT(entries); i++) {
        draw_alone(rig, 1, (struct tile_view){i < 2 ? TILE_COVERED : TILE_EMPTY, .cell = {i, 0}});
        const struct style style = canvas_cell(&rig->canvas, 0, 0)->style;
        entries[i] =
            (uint32_t)palette_fit((struct palette){.colours = PALETTE_INDEXED}, style).paper;
        brightness[i] = colour_brightness(style.paper);
    }
    assert_all_differ(entries, COUNT_OF(entries));
    ck_assert_int_ge(abs(brightness[0] - brightness[3]), LEAST_CONTRAST);
    ck_assert_int_ge(abs(brightness[1] - brightness[2]), LEAST_CONTRAST);
    rig_close(rig);
}
END_TEST

static uint32_t glyph_at(const struct rig *rig, int x, int y)
{
    const struct rect tile = mines_rig_tile(rig, x, y);
    return canvas_cell(&rig->canvas, tile.x, tile.y)->code;
}

START_TEST(mines_go_off_outward_and_then_all_is_still)
{
    struct rig *rig = rig_open(&mines_game, ROW_OF_MINES, TINY_TILES);
    rig_keys(rig, "Space");
    ck_assert_uint_eq(glyph_at(rig, 0, 0), L'✱');
    for (int mine = 3; mine <= 8; mine += 5) {
        ck_assert_uint_eq(glyph_at(rig, mine, 0), ' ');
        for (int waited = 0; glyph_at(rig, mine, 0) == ' '; waited++) {
            ck_assert_int_lt(waited, LONGER_THAN_A_FINALE);
            rig_wait(rig, 1);
        }
        ck_assert_uint_eq(glyph_at(rig, mine, 0), L'✱');
    }
    rig_wait(rig, LONGER_THAN_A_FINALE);
    ck_assert_uint_eq(glyph_at(rig, 8, 0), L'●');
    ck_assert_int_eq(app_deadline(&rig->app), NEVER);
    rig_close(rig);
}
END_TEST

START_TEST(a_replay_ends_in_the_same_way)
{
    struct rig *rig = rig_open(&mines_game, ROW_OF_MINES, TINY_TILES);
    rig_keys(rig, "Space");
    struct seat replay;
    struct error error;
    ck_assert(seat_load(&replay, rig->seat->rules, &rig->seat->log, rig->seat->log.count, &error));
    rig_keys(rig, "n");
    rig_replay(rig, &replay);
    rig_keys(rig, "End");
    assert_lacks(rig, "●");
    rig_wait(rig, LONGER_THAN_A_FINALE);
    assert_shows(rig, "●");
    ck_assert_int_eq(app_deadline(&rig->app), NEVER);
    rig_close(rig);
}
END_TEST

START_TEST(an_undo_ends_the_end_animation_at_once)
{
    struct rig *rig = rig_open(&mines_game, ROW_OF_MINES, TINY_TILES);
    rig_keys(rig, "Space u");
    rig_wait(rig, MILLIS_PER_SECOND / 2);
    assert_lacks(rig, "✱");
    ck_assert_int_le(rig->wake_ups, 2);
    rig_close(rig);
}
END_TEST

START_TEST(a_win_is_celebrated_unless_effects_are_off)
{
    struct rig *rig = rig_open(&mines_game, "--board 9x2:u00800",
                               _i ? TINY_TILES : TINY_TILES "effects = false;");
    rig_keys(rig, "Space End Down Space");
    assert_shows(rig, "You won");
    rig_wait(rig, MILLIS_PER_SECOND / 2);
    ck_assert_int_eq(rig_find(rig, "★", NULL), _i);
    rig_wait(rig, LONGER_THAN_A_FINALE);
    assert_lacks(rig, "★");
    ck_assert_int_eq(app_deadline(&rig->app), NEVER);
    rig_close(rig);
}
END_TEST

START_TEST(a_fixed_size_scrolls_and_then_gives_way_to_the_window)
{
    struct rig *rig = mines_rig_open("--level expert");
    rig_keys(rig, "+");
    ck_assert_int_eq(mines_rig_layout(rig).tile.height, 2);
    assert_shows(rig, "Columns 1-18 of 30, rows 1-8 of 16");
    rig_resize(rig, 200, 56);
    ck_assert_int_eq(mines_rig_layout(rig).tile.height, 2);
    rig_resize(rig, 80, 24);
    rig_keys(rig, "+ +");
    ck_assert_int_eq(config_number(&rig->config, SETTING_TILE_SIZE), TILE_SIZE_AUTO);
    rig_close(rig);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("look");
    tcase_add_loop_test(tests, large_tiles_draw_each_symbol_in_blocks_of_its_own, 3,
                        TILE_SIZE_LIMIT + 1);
    tcase_add_loop_test(tests, every_tile_and_mark_has_a_picture_of_its_own, 1,
                        TILE_SIZE_LIMIT + 1);
    tcase_add_test(tests, the_face_has_four_pictures);
    tcase_add_test(tests, a_glyph_of_the_players_own_is_never_replaced);
    tcase_add_test(tests, options_previews_the_symbols);
    tcase_add_loop_test(tests, small_tiles_make_a_chessboard_in_256_colours_too, 0,
                        CASE_COUNT(themes));
    tcase_add_test(tests, mines_go_off_outward_and_then_all_is_still);
    tcase_add_test(tests, a_replay_ends_in_the_same_way);
    tcase_add_test(tests, an_undo_ends_the_end_animation_at_once);
    tcase_add_loop_test(tests, a_win_is_celebrated_unless_effects_are_off, 0, 2);
    tcase_add_test(tests, a_fixed_size_scrolls_and_then_gives_way_to_the_window);
    return suite_of("mines look", tests);
}
