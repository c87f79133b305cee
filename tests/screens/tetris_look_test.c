/* What ctetris draws: colours, the ghost, the flash, and the layout at each size. */
#include <stdlib.h>

#include "base/memory.h"
#include "support/rig.h"
#include "support/suite.h"
#include "support/tetris_picture.h"
#include "term/palette.h"
#include "tetris/game.h"
#include "tetris/rules/rules.h"
#include "tetris/view/layout.h"
#include "tetris/view/tiles.h"

static const colour well_colour = 0x101010;
static const colour piece_colours[PIECE_KINDS] = {0x00F0F0, 0xF0F000, 0xA000F0, 0x00F000,
                                                  0xF00000, 0x0000F0, 0xF0A000};

/* A running game on a well of our choosing. */
static struct rig *open_on(const char *rows, enum block kind, const char *config)
{
    struct rig *rig = rig_open(&tetris_game, "", config);
    struct tetris *game = rig->seat->state;
    game->well = picture_read(rows);
    game->queue.coming[0] = kind;
    rig_keys(rig, "Enter");
    return rig;
}

/* The top left character of a cell of the well. */
static const struct cell *seen_at(const struct rig *rig, int x, int y)
{
    const struct tetris_layout layout =
        tetris_layout_fit(session_area(rig->session), TILE_SIZE_AUTO);
    const struct rect place = tetris_layout_cell(&layout, (struct point){x, y});
    return canvas_cell(&rig->canvas, place.x, place.y);
}

static int count_paper(const struct rig *rig, colour paper)
{
    int count = 0;
    for (int y = 0; y < rig->canvas.size.height; y++) {
        for (int x = 0; x < rig->canvas.size.width; x++) {
            count += canvas_cell(&rig->canvas, x, y)->style.paper == paper;
        }
    }
    return count;
}

START_TEST(blocks_take_their_colours_from_the_theme)
{
    struct rig *rig = open_on("IOTSZJL...", BLOCK_T, NULL);
    for (int x = 0; x < PIECE_KINDS; x++) {
        ck_assert_uint_eq(seen_at(rig, x, 0)->style.paper, piece_colours[x]);
    }
    ck_assert_uint_eq(seen_at(rig, 9, 0)->style.paper, well_colour);
    rig_close(rig);

    rig = open_on("I.........", BLOCK_T,
                  "themes = ( { name = \"classic\"; piece_i = \"#123456\"; } );");
    ck_assert_uint_eq(seen_at(rig, 0, 0)->style.paper, 0x123456);
    rig_close(rig);
}
END_TEST

START_TEST(eight_colours_tell_seven_pieces_and_the_well_apart)
{
    struct rig *rig = open_on("IOTSZJL...", BLOCK_T, NULL);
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
    struct rig *rig = open_on("JJ........", BLOCK_O, NULL);
    rig_display(rig, (struct display){.size = {80, 24}, .depth = DEPTH_NONE, .ascii = true});
    assert_shows(rig, "|[][] . .:::: . . . .|");
    assert_shows(rig, "+--------------------+");
    ck_assert_uint_eq(seen_at(rig, 0, 0)->style.attributes, STYLE_REVERSE);
    rig_close(rig);
}
END_TEST

START_TEST(the_ghost_follows_the_piece_and_can_be_switched_off)
{
    struct rig *rig = open_on("...Z......", BLOCK_O, NULL);
    ck_assert_uint_eq(seen_at(rig, 4, 0)->code, L'▒');
    rig_keys(rig, "Left");
    ck_assert_uint_eq(seen_at(rig, 4, 0)->code, ' ');
    ck_assert_uint_eq(seen_at(rig, 3, 2)->code, L'▒');
    rig_close(rig);

    rig = open_on("", BLOCK_O, "ghost = false;");
    assert_lacks(rig, "▒");
    rig_close(rig);
}
END_TEST

START_TEST(the_next_piece_is_shown_and_a_pause_hides_every_block)
{
    struct rig *rig = rig_open(&tetris_game, "", NULL);
    const enum block next = tetris_of(rig->seat)->queue.coming[0];
    ck_assert_int_eq(count_paper(rig, piece_colours[next - BLOCK_I]), 8);
    rig_keys(rig, "Enter Space Space p");
    for (int i = 0; i < PIECE_KINDS; i++) {
        ck_assert_int_eq(count_paper(rig, piece_colours[i]), 0);
    }
    assert_lacks(rig, "▒");
    rig_close(rig);
}
END_TEST

START_TEST(a_clear_flashes_briefly_while_play_goes_on)
{
    struct rig *rig = open_on("ZZZZ..ZZZZ/.SSS..SSSS", BLOCK_O, NULL);
    const struct tetris *game = tetris_of(rig->seat);
    rig_keys(rig, "Space");
    assert_shows(rig, " 119 ");
    ck_assert_int_eq(count_paper(rig, COLOUR_WHITE), 20);
    ck_assert_uint_eq(seen_at(rig, 0, 1)->style.paper, COLOUR_WHITE);

    const int column = game->piece.box.x;
    rig_keys(rig, "Left");
    ck_assert_int_eq(game->piece.box.x, column - 1);
    rig_wait(rig, 200);
    ck_assert_int_eq(count_paper(rig, COLOUR_WHITE), 0);
    ck_assert_int_eq(rig->wake_ups, 1);
    rig_close(rig);
}
END_TEST

START_TEST(a_pause_ends_a_flash)
{
    struct rig *rig = open_on("ZZZZ..ZZZZ", BLOCK_O, NULL);
    rig_keys(rig, "Space p");
    ck_assert_int_eq(count_paper(rig, COLOUR_WHITE), 0);
    ck_assert(app_deadline(&rig->app) == NEVER);
    rig_close(rig);
}
END_TEST

START_TEST(a_long_score_is_shown_whole_in_the_narrowest_window)
{
    struct rig *rig = open_on("", BLOCK_O, NULL);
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
    int cell_height;
} sizes[] = {{{40, 24}, 1}, {{80, 24}, 1}, {{200, 44}, 1},
             {{80, 45}, 2}, {{75, 70}, 1}, {{250, 70}, 3}};

START_TEST(cells_grow_with_the_window)
{
    struct rig *rig = open_on("", BLOCK_O, NULL);
    struct tetris *game = rig->seat->state;
    game->queue.coming[0] = BLOCK_I;
    rig_resize(rig, sizes[_i].window.width, sizes[_i].window.height);
    const int piece_area = PIECE_CELLS * 2 * sizes[_i].cell_height * sizes[_i].cell_height;
    ck_assert_int_eq(count_paper(rig, piece_colours[BLOCK_O - BLOCK_I]), piece_area);
    ck_assert_int_eq(count_paper(rig, piece_colours[0]), piece_area);
    rig_close(rig);
}
END_TEST

static void assert_layout_fits(struct rect area)
{
    const struct tetris_layout layout = tetris_layout_fit(area, TILE_SIZE_AUTO);
    const int left_margin = layout.left.x - area.x;
    const int right_margin = area.x + area.width - layout.right.x - layout.right.width;
    const int top = tetris_layout_cell(&layout, (struct point){0, SHOWN_ROWS - 1}).y;
    const bool centred =
        left_margin >= 0 && right_margin >= 0 && abs(left_margin - right_margin) <= 1;
    const bool whole = top >= area.y && layout.well.y + layout.well.height < area.y + area.height;
    const bool roomy = layout.right.width >= PIECE_CELLS * layout.cell.width;
    const int hold_end = layout.left.y + 1 + PREVIEW_ROWS * layout.cell.height;
    const bool apart = layout.cell.height == 1 || layout.callout.y > hold_end;
    ck_assert_msg(centred && whole && roomy && apart, "in %dx%d", area.width, area.height);
}

START_TEST(the_layout_is_whole_and_centred_at_every_size)
{
    const struct size least = tetris_layout_minimum();
    ck_assert_int_le(2 * least.width, 80);
    for (int width = least.width; width < 170; width++) {
        for (int height = least.height; height < 90; height++) {
            assert_layout_fits((struct rect){3, 1, width, height});
        }
    }
}
END_TEST

START_TEST(garbage_differs_from_pieces_without_shades_even_after_a_loss)
{
    struct rig *rig = open_on("XXLL......", BLOCK_O, NULL);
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
    struct rig *rig = open_on("J.........", BLOCK_J, "theme = \"contrast\";");
    const struct style bright = seen_at(rig, 0, 0)->style;
    tetris_tile_spent(&rig->canvas, &rig->session->look, (struct rect){0, 0, 2, 1}, BLOCK_J);
    const struct style dim = canvas_cell(&rig->canvas, 0, 0)->style;
    ck_assert_int_lt(colour_brightness(dim.paper), colour_brightness(bright.paper));
    ck_assert_uint_eq(dim.ink, bright.ink);
    rig_close(rig);
}
END_TEST

START_TEST(a_rule_keeps_clear_of_its_heading)
{
    struct rig *rig = open_on("", BLOCK_O, "theme = \"monochrome\";");
    assert_shows(rig, "─ SCORE ─");
    assert_shows(rig, "─ NEXT ─");
    rig_close(rig);
}
END_TEST

START_TEST(waiting_garbage_stands_out_on_a_slow_link)
{
    struct rig *rig = open_on("", BLOCK_O, "low_bandwidth = true;");
    struct tetris *game = rig->seat->state;
    ck_assert(incoming_add(&game->incoming, 1, 0, game->time));
    rig_keys(rig, "Left");
    struct point bar;
    ck_assert(rig_find(rig, "!|", &bar));
    ck_assert_uint_eq(canvas_cell(&rig->canvas, bar.x, bar.y)->style.attributes, STYLE_BOLD);
    rig_close(rig);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("look");
    tcase_add_test(tests, blocks_take_their_colours_from_the_theme);
    tcase_add_test(tests, eight_colours_tell_seven_pieces_and_the_well_apart);
    tcase_add_test(tests, characters_alone_tell_blocks_ghost_and_grid_apart);
    tcase_add_test(tests, the_ghost_follows_the_piece_and_can_be_switched_off);
    tcase_add_test(tests, the_next_piece_is_shown_and_a_pause_hides_every_block);
    tcase_add_test(tests, a_clear_flashes_briefly_while_play_goes_on);
    tcase_add_test(tests, a_pause_ends_a_flash);
    tcase_add_test(tests, a_long_score_is_shown_whole_in_the_narrowest_window);
    tcase_add_loop_test(tests, cells_grow_with_the_window, 0, COUNT_OF(sizes));
    tcase_add_test(tests, the_layout_is_whole_and_centred_at_every_size);
    tcase_add_loop_test(tests, garbage_differs_from_pieces_without_shades_even_after_a_loss, 0, 2);
    tcase_add_test(tests, a_dim_piece_keeps_its_edges);
    tcase_add_test(tests, a_rule_keeps_clear_of_its_heading);
    tcase_add_test(tests, waiting_garbage_stands_out_on_a_slow_link);
    Suite *suite = suite_create("tetris look");
    suite_add_tcase(suite, tests);
    return suite;
}
