/* What ctetris draws: colours, the ghost, and the layout at each size. */
#include <stdlib.h>

#include "base/memory.h"
#include "support/rig.h"
#include "support/suite.h"
#include "support/tetris_picture.h"
#include "support/tetris_rig.h"
#include "term/palette.h"
#include "tetris/game.h"
#include "tetris/rules/rules.h"
#include "tetris/spec.h"
#include "tetris/view/blocks.h"
#include "tetris/view/board.h"
#include "tetris/view/shades.h"

static const colour well_colour = 0x101010;
static const colour piece_colours[PIECE_KINDS] = {0x00F0F0, 0xF0F000, 0xA000F0, 0x00F000,
                                                  0xF00000, 0x0000F0, 0xF0A000};

static const char *const coloured_themes[] = {"classic", "dark", "contrast", "light"};

static struct rect place_of(const struct rig *rig, int x, int y)
{
    const struct tetris_layout layout = tetris_rig_layout(rig);
    return tetris_layout_cell(&layout, (struct point){x, y});
}

/* The top left character of a square of the well. */
static const struct cell *seen_at(const struct rig *rig, int x, int y)
{
    const struct rect place = place_of(rig, x, y);
    return canvas_cell(&rig->canvas, place.x, place.y);
}

static struct overlay overlay_at(const struct rig *rig, int x, int y)
{
    const struct rect place = place_of(rig, x, y);
    return canvas_overlay(&rig->canvas, place.x, place.y);
}

/* The colour in the very middle of a square, at any size. */
static colour face_at(const struct rig *rig, int x, int y)
{
    const struct rect place = place_of(rig, x, y);
    const int block = tetris_rig_layout(rig).block;
    const int row = block == HALF_BLOCK ? y % 2 == 0 : (place.height - 1) / 2;
    const struct cell *cell = canvas_cell(&rig->canvas, place.x + 1, place.y + row);
    const bool inked =
        cell->code == L'▇' || cell->code == L'▆' || (cell->code == L'▄' && y % 2 != 0);
    return inked ? cell->style.ink : cell->style.paper;
}

static int count_colour(const struct rig *rig, colour wanted)
{
    int count = 0;
    for (int i = 0; i < rig->canvas.size.width * rig->canvas.size.height; i++) {
        const struct cell *cell = &rig->canvas.cells[i];
        count += cell->style.paper == wanted || (cell->code != ' ' && cell->style.ink == wanted);
    }
    return count;
}

START_TEST(blocks_take_their_colours_from_the_theme)
{
    /* Each is on an even square; at the smallest size the odd ones are a shade darker. */
    struct rig *rig = tetris_rig_open(".J.L....../I.O.T.S.Z.", BLOCK_T, NULL);
    tetris_rig_show(rig, tetris_windows[_i], PICTURES_OFF);
    for (int i = 0; i < PIECE_KINDS; i++) {
        ck_assert_uint_eq(i < 5 ? face_at(rig, 2 * i, 0) : face_at(rig, 2 * i - 9, 1),
                          piece_colours[i]);
    }
    ck_assert_uint_eq(face_at(rig, 8, 2), well_colour);
    const int grid = colour_brightness(face_at(rig, 9, 2)) - colour_brightness(well_colour);
    ck_assert(grid > 0 && grid < 16);
    rig_close(rig);

    rig = tetris_rig_open("I.........", BLOCK_T,
                          "themes = ( { name = \"classic\"; piece_i = \"#123456\"; } );");
    tetris_rig_show(rig, tetris_windows[_i], PICTURES_OFF);
    ck_assert_uint_eq(face_at(rig, 0, 0), 0x123456);
    rig_close(rig);
}
END_TEST

static int entry_of(colour value)
{
    return palette_fit((struct palette){.colours = PALETTE_INDEXED},
                       (struct style){value, value, 0})
        .paper;
}

START_TEST(among_256_colours_no_shades_fall_together)
{
    struct buffer config = {0};
    buffer_printf(&config, "theme = \"%s\";", coloured_themes[_i]);
    struct rig *rig = rig_open(&tetris_game, "", buffer_text(&config));
    const struct look *look = &rig->session->look;
    const struct square empty = {.kind = SQUARE_EMPTY};
    const int grid[] = {entry_of(shades_of(look, empty, false).face),
                        entry_of(shades_of(look, empty, true).face)};
    ck_assert_int_ne(grid[0], grid[1]);
    bool taken[PALETTE_INDEXED] = {false};
    for (enum block kind = BLOCK_I; kind <= BLOCK_GARBAGE; kind++) {
        const struct shades block =
            shades_of(look, (struct square){SQUARE_BLOCK, .block = kind}, false);
        const struct shades falling =
            shades_of(look, (struct square){SQUARE_FALLING, .block = kind}, false);
        const struct shades ghost =
            shades_of(look, (struct square){SQUARE_GHOST, .block = kind}, false);
        const int entries[] = {entry_of(block.light), entry_of(falling.face), entry_of(block.face),
                               entry_of(block.second), entry_of(block.shadow)};
        for (size_t i = 1; i < COUNT_OF(entries); i++) {
            ck_assert_msg(entries[i] != entries[i - 1], "shade %zu of %c", i, block_letter(kind));
        }
        ck_assert_int_gt(colour_brightness(falling.face), colour_brightness(block.face));
        ck_assert(kind == BLOCK_GARBAGE ||
                  (entry_of(ghost.face) != grid[0] && entry_of(ghost.face) != grid[1]));
        ck_assert(!taken[entry_of(block.face)]);
        taken[entry_of(block.face)] = true;
    }
    rig_close(rig);
    buffer_free(&config);
}
END_TEST

START_TEST(a_users_colour_takes_a_picked_ramp_only_if_one_is_near)
{
    struct rig *rig = rig_open(
        &tetris_game, "",
        "themes = ( { name = \"classic\"; piece_i = \"#e80808\"; piece_o = \"#5f5f00\"; } );");
    const struct look *look = &rig->session->look;
    ck_assert_int_eq(
        entry_of(shades_of(look, (struct square){SQUARE_BLOCK, .block = BLOCK_I}, false).second),
        160);
    ck_assert_uint_eq(shades_of(look, (struct square){SQUARE_BLOCK, .block = BLOCK_O}, false).face,
                      0x5F5F00);
    rig_close(rig);
}
END_TEST

START_TEST(a_users_own_glyphs_show_with_pictures_too)
{
    struct rig *rig = tetris_rig_open(
        "J.........", BLOCK_O, "glyphs = { block = \"<>\"; ghost = \"~~\"; empty = \" +\"; };");
    tetris_rig_show(rig, tetris_windows[_i], PICTURES_KITTY);
    assert_shows(rig, "~~~~");
    assert_shows(rig, " +");
    ck_assert_uint_eq(seen_at(rig, 0, 0)->code, '<');
    ck_assert_uint_eq(overlay_at(rig, 0, 0).sprite, NO_SPRITE);
    rig_close(rig);
}
END_TEST

START_TEST(eight_colours_tell_seven_pieces_and_the_well_apart)
{
    struct rig *rig = tetris_rig_open("IOTSZJL...", BLOCK_T, NULL);
    rig_display(rig, (struct display){.size = {80, 24}, .depth = DEPTH_BASIC});
    const struct palette palette = {.colours = PALETTE_BASIC};
    unsigned used = 0;
    for (int x = 0; x <= PIECE_KINDS; x++) {
        used |= 1U << palette_fit(palette, seen_at(rig, x, 0)->style).paper;
    }
    ck_assert_uint_eq(used, 0xFF);
    rig_close(rig);
}
END_TEST

START_TEST(characters_alone_tell_blocks_ghost_and_grid_apart)
{
    struct rig *rig = tetris_rig_open("JJ........", BLOCK_O, NULL);
    rig_display(rig, (struct display){.size = {80, 24}, .depth = DEPTH_NONE, .ascii = true});
    assert_shows(rig, "|[][] . .:::: . . . .|");
    assert_shows(rig, "+--------------------+");
    ck_assert_uint_eq(seen_at(rig, 0, 0)->style.attributes, STYLE_REVERSE);
    rig_close(rig);
}
END_TEST

START_TEST(the_ghost_follows_the_piece_in_its_colour_and_can_be_switched_off)
{
    struct rig *rig = tetris_rig_open("...Z......", BLOCK_O, NULL);
    tetris_rig_show(rig, tetris_windows[_i], PICTURES_OFF);
    const colour ghost = face_at(rig, 4, 0);
    const struct rgb rgb = colour_split(ghost);
    ck_assert(rgb.red == rgb.green && rgb.red > 2 * rgb.blue && rgb.red < CHANNEL_MAX / 2);
    rig_keys(rig, "Left");
    ck_assert_uint_eq(face_at(rig, 4, 0), well_colour);
    ck_assert_uint_eq(face_at(rig, 3, 2), ghost);
    rig_close(rig);

    rig = tetris_rig_open("", BLOCK_O, "ghost = false;");
    ck_assert_int_eq(count_colour(rig, ghost), 0);
    rig_close(rig);
}
END_TEST

START_TEST(the_falling_piece_is_brighter_than_the_stack)
{
    struct rig *rig = tetris_rig_open("JJ........", BLOCK_J, NULL);
    tetris_rig_show(rig, tetris_windows[_i], PICTURES_OFF);
    rig_keys(rig, "Down Down");
    const struct piece_cells cells = piece_cells(tetris_of(rig->seat)->piece);
    for (int i = 0; i < PIECE_CELLS; i++) {
        ck_assert_int_gt(colour_brightness(face_at(rig, cells.at[i].x, cells.at[i].y)),
                         colour_brightness(face_at(rig, (cells.at[i].x + cells.at[i].y) % 2, 0)));
    }
    rig_close(rig);
}
END_TEST

START_TEST(a_glow_tints_blocks_empty_squares_and_walls_in_steps)
{
    struct rig *rig = tetris_rig_open("Z.........", BLOCK_O, NULL);
    tetris_rig_show(rig, tetris_windows[_i], PICTURES_OFF);
    const struct scene scene = session_scene(rig->session);
    struct tetris_board board = tetris_board_of(&scene, tetris_of(rig->seat), scene.area);
    struct glow glow[GLOW_COUNT] = {[GLOW_WALLS] = {0x123456, 100}};
    glow[glow_index((struct point){0, 0})] = (struct glow){COLOUR_WHITE, 43};
    glow[glow_index((struct point){7, 7})] = (struct glow){COLOUR_WHITE, 100};
    board.glow = glow;
    tetris_board_draw(&board, &rig->canvas);
    ck_assert_uint_eq(face_at(rig, 0, 0), colour_mix(0xF00000, COLOUR_WHITE, 40));
    ck_assert_uint_eq(face_at(rig, 7, 7), COLOUR_WHITE);
    ck_assert_uint_eq(face_at(rig, 7, 9), well_colour);
    ck_assert_int_gt(count_colour(rig, 0x123456), 2 * board.layout.well.height);
    rig_close(rig);
}
END_TEST

START_TEST(a_picture_of_blocks_keeps_within_its_size_and_leaves_its_gaps)
{
    static const char picture[] = "I.T\n..T\nZ";
    struct rig *rig = tetris_rig_open("", BLOCK_O, NULL);
    tetris_rig_show(rig, tetris_windows[_i], PICTURES_KITTY);
    const int block = tetris_rig_layout(rig).block;
    const struct size size = tetris_blocks_size(block, picture);
    canvas_fill(&rig->canvas, canvas_bounds(&rig->canvas), '?', STYLE_TERMINAL);
    tetris_blocks_draw(&rig->canvas, &rig->session->look, (struct point){0, 0}, block, picture);
    ck_assert_uint_eq(canvas_cell(&rig->canvas, block + 1, 0)->code, '?');
    ck_assert_uint_ne(canvas_cell(&rig->canvas, size.width - 1, 0)->code, '?');
    ck_assert_uint_eq(canvas_cell(&rig->canvas, size.width, 0)->code, '?');
    ck_assert_uint_ne(canvas_cell(&rig->canvas, 0, size.height - 1)->code, '?');
    ck_assert_uint_eq(canvas_cell(&rig->canvas, 0, size.height)->code, '?');
    rig_close(rig);
}
END_TEST

/* The pixel of the sprite that lies on a square, `across` percent of the way along its middle. */
static colour pixel_of(const struct rig *rig, int x, int y, int across)
{
    const struct rect place = place_of(rig, x, y);
    const struct overlay overlay = overlay_at(rig, x, y);
    const int number =
        canvas_sprite_at(&rig->canvas, (struct point){place.x, place.y - overlay.row});
    ck_assert_int_ne(number, NO_SPRITE);
    struct image image =
        sprite_render(sprite_sheet_get(&rig->canvas.sheet, number), (struct size){9, 18});
    const int side = image.size.width;
    const int top = overlay.row > 0 ? image.size.height - side : 0;
    const colour pixel = image.pixels[(top + side / 2) * side + side * across / 100];
    image_free(&image);
    return pixel;
}

START_TEST(sprites_show_blocks_and_an_outlined_ghost_but_not_the_grid)
{
    struct rig *rig = tetris_rig_open("S........./Z.........", BLOCK_O, NULL);
    tetris_rig_show(rig, tetris_windows[_i], PICTURES_KITTY);
    const struct rgb red = colour_split(pixel_of(rig, 0, 0, 50));
    const struct rgb green = colour_split(pixel_of(rig, 0, 1, 50));
    ck_assert(red.red > 200 && red.green < 60 && green.green > 200 && green.red < 60);
    ck_assert_int_gt(colour_brightness(pixel_of(rig, 4, 0, 6)), 200);
    ck_assert_int_lt(colour_brightness(pixel_of(rig, 4, 0, 50)), 80);
    ck_assert_uint_eq(overlay_at(rig, 8, 8).sprite, NO_SPRITE);
    rig_close(rig);
}
END_TEST

static int *list_sprites(const struct canvas *canvas)
{
    int *numbers = NEW_ARRAY(int, (size_t)canvas->size.width *(size_t)canvas->size.height);
    for (int i = 0; i < canvas->size.width * canvas->size.height; i++) {
        numbers[i] = canvas_sprite_at(
            canvas, (struct point){i % canvas->size.width, i / canvas->size.width});
    }
    return numbers;
}

START_TEST(a_move_changes_few_sprites)
{
    for (enum block kind = BLOCK_I; kind <= BLOCK_L; kind++) {
        struct rig *rig = tetris_rig_open("...S....../..ZZ.J....", kind, NULL);
        tetris_rig_show(rig, tetris_windows[_i], PICTURES_KITTY);
        rig_keys(rig, "Down Down Down Up");
        int *before = list_sprites(&rig->canvas);
        rig_keys(rig, "Left");
        int *after = list_sprites(&rig->canvas);
        int changed = 0;
        for (int i = 0; i < tetris_windows[_i].width * tetris_windows[_i].height; i++) {
            changed += before[i] != after[i];
        }
        ck_assert(changed > 0 && changed <= 16);
        free(before);
        free(after);
        rig_close(rig);
    }
}
END_TEST

START_TEST(the_next_piece_is_shown_and_a_pause_hides_every_block)
{
    struct rig *rig = tetris_rig_open("", BLOCK_O, NULL);
    tetris_rig_show(rig, tetris_windows[_i], PICTURES_KITTY);
    const enum block next = tetris_of(rig->seat)->queue.coming[0];
    ck_assert_int_gt(count_colour(rig, piece_colours[next - BLOCK_I]), 0);
    rig_keys(rig, "Space Space p");
    for (int i = 0; i < PIECE_KINDS; i++) {
        ck_assert_int_eq(count_colour(rig, piece_colours[i]), 0);
    }
    for (int i = 0; i < WELL_WIDTH * WELL_DEPTH; i++) {
        ck_assert_uint_eq(overlay_at(rig, i % WELL_WIDTH, i / WELL_WIDTH).sprite, NO_SPRITE);
    }
    rig_close(rig);
}
END_TEST

START_TEST(garbage_differs_from_pieces_without_shades_even_after_a_loss)
{
    struct rig *rig = tetris_rig_open("XXLL......", BLOCK_O, NULL);
    struct tetris *game = rig->seat->state;
    const struct display display = {.size = {80, 24}, .depth = _i == 0 ? DEPTH_NONE : DEPTH_BASIC};
    rig_display(rig, display);
    assert_shows(rig, "│%%%%[][]");
    game->phase = PHASE_LOST;
    rig_display(rig, display);
    assert_shows(rig, "│%%%%[][]");
    rig_close(rig);
}
END_TEST

START_TEST(a_dim_piece_keeps_its_edges)
{
    struct rig *rig = rig_open(&tetris_game, "", "theme = \"contrast\";");
    const struct look *look = &rig->session->look;
    const struct shades bright =
        shades_of(look, (struct square){SQUARE_BLOCK, .block = BLOCK_J}, false);
    const struct shades dim =
        shades_of(look, (struct square){SQUARE_SPENT, .block = BLOCK_J}, false);
    ck_assert_int_lt(colour_brightness(dim.face), colour_brightness(bright.face));
    ck_assert_int_ne(entry_of(dim.light), entry_of(dim.face));
    rig_close(rig);
}
END_TEST

START_TEST(a_rule_keeps_clear_of_its_heading)
{
    struct rig *rig = tetris_rig_open("", BLOCK_O, "theme = \"monochrome\";");
    assert_shows(rig, "─ SCORE ─");
    assert_shows(rig, "─ NEXT ─");
    rig_close(rig);
}
END_TEST

START_TEST(waiting_garbage_stands_out_on_a_slow_link)
{
    struct rig *rig = tetris_rig_open("", BLOCK_O, "low_bandwidth = true;");
    struct tetris *game = rig->seat->state;
    ck_assert(incoming_add(&game->incoming, 1, 0, game->time));
    rig_keys(rig, "Left");
    struct point bar;
    ck_assert(rig_find(rig, "!!", &bar));
    ck_assert_uint_eq(canvas_cell(&rig->canvas, bar.x, bar.y)->style.attributes, STYLE_BOLD);
    rig_close(rig);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("look");
    tcase_add_loop_test(tests, blocks_take_their_colours_from_the_theme, 0,
                        CASE_COUNT(tetris_windows));
    tcase_add_loop_test(tests, among_256_colours_no_shades_fall_together, 0,
                        CASE_COUNT(coloured_themes));
    tcase_add_test(tests, a_users_colour_takes_a_picked_ramp_only_if_one_is_near);
    tcase_add_loop_test(tests, a_users_own_glyphs_show_with_pictures_too, 0,
                        CASE_COUNT(tetris_windows));
    tcase_add_test(tests, eight_colours_tell_seven_pieces_and_the_well_apart);
    tcase_add_test(tests, characters_alone_tell_blocks_ghost_and_grid_apart);
    tcase_add_loop_test(tests, the_ghost_follows_the_piece_in_its_colour_and_can_be_switched_off, 0,
                        CASE_COUNT(tetris_windows));
    tcase_add_loop_test(tests, the_falling_piece_is_brighter_than_the_stack, 0,
                        CASE_COUNT(tetris_windows));
    tcase_add_loop_test(tests, a_glow_tints_blocks_empty_squares_and_walls_in_steps, 0,
                        CASE_COUNT(tetris_windows));
    tcase_add_loop_test(tests, a_picture_of_blocks_keeps_within_its_size_and_leaves_its_gaps, 0,
                        CASE_COUNT(tetris_windows));
    tcase_add_loop_test(tests, sprites_show_blocks_and_an_outlined_ghost_but_not_the_grid, 0,
                        CASE_COUNT(tetris_windows));
    tcase_add_loop_test(tests, a_move_changes_few_sprites, 0, CASE_COUNT(tetris_windows));
    tcase_add_loop_test(tests, the_next_piece_is_shown_and_a_pause_hides_every_block, 0,
                        CASE_COUNT(tetris_windows));
    tcase_add_loop_test(tests, garbage_differs_from_pieces_without_shades_even_after_a_loss, 0, 2);
    tcase_add_test(tests, a_dim_piece_keeps_its_edges);
    tcase_add_test(tests, a_rule_keeps_clear_of_its_heading);
    tcase_add_test(tests, waiting_garbage_stands_out_on_a_slow_link);
    Suite *suite = suite_create("tetris look");
    suite_add_tcase(suite, tests);
    return suite;
}
