#include "base/language.h"
#include "mines/aids/wording.h"
#include "mines/front.h"
#include "mines/game.h"
#include "support/mines_stage.h"
#include "support/suite.h"
#include "term/palette.h"
#include "ui/text.h"

/* It starts as  #1..  with mines at 0,0 and 3,2 and 0,3.
 *               #111
 *               ####
 *               ####  */
#define OPENED "--board 4x4:3,0,u8018"

static const struct {
    const char *arguments;
    const char *keys;
    const char *shown;
} scenes[] = {
    {"--level expert", "t", "Any cell is safe."},
    {OPENED, "t", "This cell is safe."},
    {OPENED, "t", "The farther 1 forces all the nearer 1's mines into the cells that they share."},
    {OPENED, "t", "1•"},
    {OPENED, "Down Down Left Left f t", "This flag is wrong."},
    {"--board 2x2:0,0,u1", "t", "Nothing is certain. Best guess: 33.3% risk."},
    {"--board 3x3:0,0,u400", "t", "Count the mines"},
    {"--board 2x2:0,0,u1", "o Right", "Chance of a mine here: 33.3%"},
    {"--board 2x2:0,0,u1", "o", "<60%"},
    {"--board 2x2:0,0,u1", "Right Down Space",
     "A guess was forced: the risk was 33.3%, the lowest."},
    {THREE_MINES, "Space", "A guess was forced: the risk was 18.8%"},
    {"--board 4x4:0,0,u4001", "Right Space", "forced: the risk was 33.3%, the safest 8.3%."},
    {OPENED, "Down Down Space", "Column 3, row 3 was safe"},
    {OPENED, "Down Down Left f Up Right Space", "was safe; the risk taken was"},
    {OPENED, "u", "Only a fatal click can be undone"},
    {"--level expert", "r", "There is no board to retry yet"},
};

START_TEST(the_solver_says_what_it_sees)
{
    struct stage *stage = mines_stage_open(scenes[_i].arguments);
    stage_keys(stage, scenes[_i].keys);
    stage_wait(stage, 1);
    assert_shows(stage, scenes[_i].shown);
    stage_close(stage);
}
END_TEST

START_TEST(shapes_tell_all_without_colour)
{
    struct stage *stage = mines_stage_open(OPENED);
    stage_display(stage, (struct display){.size = {80, 14}, .depth = DEPTH_NONE, .ascii = true});
    stage_keys(stage, "t");
    assert_shows(stage, "1=");
    assert_shows(stage, "+ ");
    stage_keys(stage, "o");
    stage_wait(stage, 1);
    assert_shows(stage, "+ + + ! ");
    assert_shows(stage, "::::::::");
    stage_close(stage);
}
END_TEST

static const char *const themes[] = {"theme = \"classic\";", "theme = \"dark\";",
                                     "theme = \"contrast\";"};

static int paper_of_256(colour paper)
{
    const struct palette palette = {.colours = PALETTE_INDEXED};
    return palette_fit(palette, (struct style){COLOUR_DEFAULT, paper, 0}).paper;
}

START_TEST(each_band_of_the_odds_keeps_a_hue_of_its_own)
{
    enum {
        FIRST_GREY = 232,
        SWATCH_TO_LABEL = 3
    };
    static const char *const labels[] = {"safe  ", "<15%", "<30%", "<60%", "<100%", "mine   "};
    struct stage *stage = stage_open(&mines_game, OPENED, themes[_i]);
    stage_keys(stage, "o");
    stage_wait(stage, 1);
    bool taken[PALETTE_INDEXED] = {false};
    for (int band = 0; band < CASE_COUNT(labels); band++) {
        struct point at;
        ck_assert(stage_find(stage, labels[band], &at));
        const struct cell *swatch = canvas_cell(&stage->canvas, at.x - SWATCH_TO_LABEL, at.y);
        const int paper = paper_of_256(swatch->style.paper);
        ck_assert_msg(paper < FIRST_GREY && !taken[paper], "%s is %d", labels[band], paper);
        taken[paper] = true;
    }
    stage_close(stage);
}
END_TEST

static const char *const aid_hints[] = {"t hint", "o odds", "v watch"};

START_TEST(a_click_on_an_aid_makes_the_game_unranked)
{
    struct stage *stage = mines_stage_open("--level expert");
    stage_keys(stage, "Space");
    stage_resize(stage, 100, 24);
    assert_lacks(stage, "unranked");
    stage_click_text(stage, aid_hints[_i]);
    assert_shows(stage, "unranked");
    stage_keys(stage, "n");
    stage_wait(stage, 1000);
    assert_lacks(stage, "unranked");
    assert_shows(stage, "The first cell is always safe");
    stage_close(stage);
}
END_TEST

START_TEST(the_odds_come_after_the_frame_and_hide_in_a_pause)
{
    struct stage *stage = mines_stage_open("--size 255x255 --seed 1");
    stage_keys(stage, "Space o");
    assert_lacks(stage, "Chance of a mine");
    ck_assert_int_eq(app_deadline(&stage->app), stage->app.now + 1);
    stage_wait(stage, 1);
    assert_shows(stage, "Chance of a mine");
    stage_keys(stage, "Right");
    ck_assert_int_gt(app_deadline(&stage->app), stage->app.now + 1);
    stage_keys(stage, "p");
    assert_lacks(stage, "Chance of a mine");
    assert_lacks(stage, "✓");
    stage_close(stage);
}
END_TEST

START_TEST(a_fatal_click_is_undone_and_the_board_retried)
{
    struct stage *stage = mines_stage_open(THREE_MINES);
    stage_keys(stage, "End Space Down Down");
    stage_wait(stage, 2000);
    stage_keys(stage, "Space");
    stage_wait(stage, 5000);
    assert_shows(stage, "✓");
    stage_click_text(stage, "u undo");
    mines_stage_expect(stage, "#1../#111/####/####");
    assert_lacks(stage, "✓");
    ck_assert_int_eq(mines_field(&stage->app)->time, 2000);
    ck_assert(stage->app.match.counted && stage->app.match.seat.aided);
    stage_keys(stage, "r");
    mines_stage_expect(stage, "####/####/####/####");
    stage_keys(stage, "Space");
    mines_stage_expect(stage, "#1../#111/####/####");
    stage_close(stage);
}
END_TEST

START_TEST(a_retried_board_is_unranked)
{
    struct stage *stage = mines_stage_open("--level expert");
    stage_keys(stage, "Space");
    const uint32_t tiles = mines_field(&stage->app)->tile_sum;
    stage_keys(stage, "r Space");
    ck_assert_uint_eq(mines_field(&stage->app)->tile_sum, tiles);
    assert_shows(stage, "unranked");
    stage_close(stage);
}
END_TEST

START_TEST(the_solver_plays_on_after_a_pause_and_wins)
{
    struct stage *stage = mines_stage_open("--no-guess --seed 1");
    stage_keys(stage, "v");
    stage_wait(stage, 1000);
    stage_keys(stage, "p");
    const size_t moves = stage->app.match.seat.log.count;
    stage_wait(stage, 5000);
    ck_assert_uint_eq(stage->app.match.seat.log.count, moves);
    stage_keys(stage, "p");
    stage_wait(stage, 60000);
    assert_shows(stage, "You won");
    ck_assert_int_gt(mines_field(&stage->app)->flags, 0);
    ck_assert_int_eq(app_deadline(&stage->app), NEVER);
    stage_close(stage);
}
END_TEST

static const char *const stoppers[] = {"Space", "z", "v", NULL};

START_TEST(any_key_or_click_only_stops_the_solver)
{
    struct stage *stage = mines_stage_open(OPENED);
    stage_keys(stage, "v");
    stage_wait(stage, 10);
    assert_shows(stage, "The solver is playing");
    if (stoppers[_i] != NULL) {
        stage_keys(stage, stoppers[_i]);
    } else {
        mines_stage_click(stage, BUTTON_LEFT, 0, 0);
    }
    stage_wait(stage, 5000);
    mines_stage_expect(stage, "#1../#111/####/####");
    stage_close(stage);
}
END_TEST

START_TEST(every_reason_fits_two_rows_of_eighty_columns)
{
    language_use(_i == 0 ? LANGUAGE_ENGLISH : LANGUAGE_CHINESE);
    uint8_t tiles[] = {2};
    struct point numbers[2] = {{0, 0}, {0, 0}};
    const struct sight sight = {{1, 1}, GRID_CELL_LIMIT, tiles};
    for (enum tip_kind move = TIP_WRONG_FLAG; move <= TIP_GUESS; move++) {
        for (enum proof_kind kind = PROOF_ONE_NUMBER; kind <= PROOF_MINE_COUNT; kind++) {
            const struct tip tip = {.kind = move, .chance = 0.5};
            const struct proof proof = {.kind = kind, .numbers = numbers, .count = 1000};
            struct buffer text = {0};
            wording_tip(&tip, &text);
            buffer_add(&text, " ");
            wording_reason(&tip, &proof, &sight, &text);
            ck_assert_int_le(text_wrapped_height(buffer_text(&text), 80), 2);
            buffer_free(&text);
        }
    }
    language_use(LANGUAGE_ENGLISH);
}
END_TEST

START_TEST(a_reason_tells_its_two_numbers_apart)
{
    uint8_t tiles[] = {3, 1};
    struct point near_then_far[] = {{0, 0}, {1, 0}};
    const struct sight sight = {{2, 1}, 3, tiles};
    const struct proof proof = {.kind = PROOF_TWO_NUMBERS, .numbers = near_then_far, .count = 2};
    struct buffer text = {0};
    wording_reason(&(struct tip){.kind = TIP_MINE}, &proof, &sight, &text);
    ck_assert_str_eq(buffer_text(&text), "The farther 1 limits the cells they share, so the nearer "
                                         "3 needs a mine here.");
    buffer_free(&text);
}
END_TEST

START_TEST(only_a_proof_reads_as_certain)
{
    ck_assert_str_eq(wording_chance(1e-9, true).text, "0.1%");
    ck_assert_str_eq(wording_chance(0.99999, true).text, "99.9%");
    ck_assert_str_eq(wording_chance(0.206, false).text, "about 21%");
    ck_assert_str_eq(wording_chance(1, false).text, "100%");
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("aids");
    tcase_add_loop_test(tests, the_solver_says_what_it_sees, 0, CASE_COUNT(scenes));
    tcase_add_loop_test(tests, a_click_on_an_aid_makes_the_game_unranked, 0, CASE_COUNT(aid_hints));
    tcase_add_test(tests, the_odds_come_after_the_frame_and_hide_in_a_pause);
    tcase_add_test(tests, a_fatal_click_is_undone_and_the_board_retried);
    tcase_add_test(tests, shapes_tell_all_without_colour);
    tcase_add_loop_test(tests, each_band_of_the_odds_keeps_a_hue_of_its_own, 0, CASE_COUNT(themes));
    tcase_add_test(tests, a_retried_board_is_unranked);
    tcase_add_test(tests, the_solver_plays_on_after_a_pause_and_wins);
    tcase_add_loop_test(tests, any_key_or_click_only_stops_the_solver, 0, CASE_COUNT(stoppers));
    tcase_add_loop_test(tests, every_reason_fits_two_rows_of_eighty_columns, 0, 2);
    tcase_add_test(tests, a_reason_tells_its_two_numbers_apart);
    tcase_add_test(tests, only_a_proof_reads_as_certain);
    return suite_of("mines aids", tests);
}
