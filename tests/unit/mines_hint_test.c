#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/random.h"
#include "mines/aids/explain_step.h"
#include "mines/formats/position.h"
#include "mines/rules/minefield.h"
#include "mines/solver/guess_verdict.h"
#include "mines/solver/next_move.h"
#include "mines/solver/no_guess.h"
#include "mines/solver/unavoidable.h"
#include "support/suite.h"
#include "ui/text.h"

enum {
    WIDTH = 6,
    HEIGHT = 4,
    AREA = WIDTH * HEIGHT,
    GAMES = 600,
    GUESS_LIMIT = 100,  /* hints that are guesses, which have no proof and take a long search */
    COVERED_LIMIT = 15, /* keeps the brute force quick */
};

static const struct size size = {WIDTH, HEIGHT};

static unsigned covered_around(const struct sight *sight, struct point at)
{
    const struct neighbours around = grid_neighbours(size, grid_cell(size, at));
    unsigned cells = 0;
    for (int i = 0; i < around.count; i++) {
        cells |= tile_is_number(sight->tiles[around.cells[i]]) ? 0 : 1U << around.cells[i];
    }
    return cells;
}

/* Whether every layout that fits the numbers, but the one at `skipped`, agrees with `mined`. */
static bool implies(const struct sight *sight, const struct proof *proof, int skipped, bool counts,
                    bool mined)
{
    unsigned covered = 0;
    unsigned flags = 0;
    unsigned around[AREA];
    for (int cell = 0; cell < AREA; cell++) {
        covered |= sight->tiles[cell] == TILE_COVERED ? 1U << cell : 0;
        flags |= sight->tiles[cell] == TILE_FLAG ? 1U << cell : 0;
    }
    for (int i = 0; i < proof->count; i++) {
        around[i] = covered_around(sight, proof->numbers[i]);
    }
    unsigned layout = 0;
    do {
        bool fits = !counts || __builtin_popcount(layout | flags) == sight->mines;
        for (int i = 0; i < proof->count && fits; i++) {
            fits = i == skipped || __builtin_popcount((layout | flags) & around[i]) ==
                                       (int)sight_tile(sight, proof->numbers[i]);
        }
        if (fits && (layout >> grid_cell(size, proof->claim.cell) & 1U) != mined) {
            return false;
        }
        layout = (layout - covered) & covered;
    } while (layout != 0);
    return true;
}

static void check_proof(const struct minefield *field, const struct reasoning *reasoning)
{
    const struct sight *sight = &reasoning->trusted;
    const struct proof *proof = &reasoning->proof;
    const bool counts = proof->pattern == PATTERN_COUNT;
    const bool row = proof->shape == PATTERN_ONE_TWO_ONE || proof->shape == PATTERN_ONE_TWO_TWO_ONE;
    for (int cell = 0; cell < AREA; cell++) {
        ck_assert(sight->tiles[cell] != TILE_FLAG || field->map.mined[cell]);
    }
    ck_assert(implies(sight, proof, -1, counts, proof->claim.mined));
    ck_assert(!counts || !implies(sight, proof, -1, false, proof->claim.mined));
    ck_assert(proof->pattern != PATTERN_SEVERAL_NUMBERS || proof->count > 2);
    for (int i = 0; i < proof->count && !row; i++) {
        ck_assert(!implies(sight, proof, i, counts, proof->claim.mined));
    }
}

/* A sentence has one row of an 80-column window, with the prompt beneath it. */
static void check_words(const struct reasoning *reasoning)
{
    struct explanation explanation = {.size = size};
    explain_step(reasoning, &explanation);
    for (int i = 0; i < explanation.count; i++) {
        const char *text = buffer_text(&explanation.sentences[i].text);
        ck_assert_msg(text_width(text) <= 78, "too long: %s", text);
    }
    const struct sentence *last = &explanation.sentences[explanation.count - 1];
    ck_assert(point_equal(last->focus, reasoning->move.cell));
    ck_assert_int_ge(last->marks[grid_cell(size, last->focus)], MARKER_SAFE);
    explanation_free(&explanation);
}

static struct minefield *deal(struct random *random)
{
    struct mines_setup setup = {.size = size, .mines = 6, .map = minemap_empty(size)};
    while (setup.map.mines < setup.mines) {
        const int cell = random_below(random, AREA);
        if (!setup.map.mined[cell]) {
            minemap_lay(&setup.map, cell);
        }
    }
    struct minefield *field = minefield_create(&setup);
    mines_setup_free(&setup);
    return field;
}

static bool has_sure_move(const struct sight *sight, const struct forecast *forecast)
{
    bool sure = false;
    for (int cell = 0; cell < AREA; cell++) {
        const enum tile tile = (enum tile)sight->tiles[cell];
        sure |= !tile_is_number(tile) && chance_is_safe(forecast->chances[cell]);
        sure |= tile == TILE_COVERED && chance_is_mine(forecast->chances[cell]);
    }
    return sure;
}

/* Follows the hints, with a stray flag now and then, and with luck in place of guesses. */
static void follow_hints(struct minefield *field, struct random *random, int *kinds)
{
    while (field->phase != PHASE_WON) {
        const int any = random_below(random, AREA);
        const struct point somewhere = grid_point(size, any);
        struct forecast forecast = forecast_take(&field->sight);
        if (kinds[PATTERN_NONE] >= GUESS_LIMIT && !has_sure_move(&field->sight, &forecast)) {
            forecast_free(&forecast);
            if (!field->map.mined[any]) {
                minefield_mark(field, somewhere, TILE_COVERED);
                minefield_open(field, somewhere);
            }
            continue;
        }
        struct reasoning reasoning = reasoning_next(&field->sight, &forecast, somewhere,
                                                    any % 3 == 0 ? WITHOUT_FLAGS : WITH_FLAGS);
        const struct next_move move = reasoning.move;
        if (move.kind != NEXT_GUESS && field->safe_left + field->sight.mines <= COVERED_LIMIT) {
            check_proof(field, &reasoning);
        }
        kinds[reasoning.proof.pattern]++;
        check_words(&reasoning);
        reasoning_free(&reasoning);
        forecast_free(&forecast);
        if (move.kind == NEXT_MINE) {
            minefield_mark(field, move.cell, TILE_FLAG);
        } else if (random_below(random, AREA) == 0) {
            minefield_mark(field, grid_point(size, random_below(random, AREA)), TILE_FLAG);
        } else if (move.kind != NEXT_GUESS || !field->map.mined[any]) {
            const struct point at = move.kind == NEXT_GUESS ? somewhere : move.cell;
            minefield_mark(field, at, TILE_COVERED);
            minefield_open(field, at);
        }
        ck_assert_int_ne(field->phase, PHASE_LOST);
    }
}

START_TEST(a_proof_needs_all_that_it_marks_and_nothing_else)
{
    language_use(_i == 0 ? LANGUAGE_ENGLISH : LANGUAGE_CHINESE);
    struct random random = random_seeded(1, 0);
    int kinds[PATTERN_NONE + 1] = {0};
    for (int game = 0; game < GAMES; game++) {
        struct minefield *field = deal(&random);
        follow_hints(field, &random, kinds);
        minefield_destroy(field);
    }
    for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
        ck_assert_msg(kinds[kind] > 0, "no %s", pattern_name((enum pattern)kind));
    }
}
END_TEST

/* One row with two mines. The first 1 proves a mine, and the second then a safe cell. */
static const struct {
    const char *row;
    int x;
    bool chord;
    enum guess_verdict_kind kind;
    double chance;
    double safest;
} moves[] = {
    {"1#1####", 3, false, VERDICT_SAFE, 0, 0},
    {"1#1####", 5, false, VERDICT_NEEDLESS_GUESS, 1.0 / 3, 0},
    {"1#1F###", 2, true, VERDICT_NEEDLESS_GUESS, 1, 0},
    {"1#1####", 2, true, VERDICT_SAFE, 0, 0},
    {"#1#####", 0, false, VERDICT_FORCED_GUESS, 0.5, 0.25},
};

START_TEST(a_move_is_judged_by_what_was_known)
{
    uint8_t tiles[AREA];
    const struct sight sight = {{(int)strlen(moves[_i].row), 1}, 2, tiles};
    for (int x = 0; x < sight.size.width; x++) {
        const char shown = moves[_i].row[x];
        const enum tile covered = shown == 'F' ? TILE_FLAG : TILE_COVERED;
        tiles[x] = shown == '1' ? 1 : (uint8_t)covered;
    }
    struct forecast forecast = forecast_take(&sight);
    const struct neighbours cells =
        guess_verdict_cells(&sight, (struct point){moves[_i].x, 0}, moves[_i].chord);
    const struct guess_verdict verdict = guess_verdict_of(&sight, &forecast, &cells);
    ck_assert_int_eq(verdict.kind, moves[_i].kind);
    ck_assert_double_eq_tol(verdict.chance, moves[_i].chance, 1e-9);
    ck_assert_double_eq_tol(verdict.safest_chance, moves[_i].safest, 1e-9);
    forecast_free(&forecast);
}
END_TEST

START_TEST(four_hints_in_five_on_a_beginner_board_rest_on_one_number)
{
    const struct size beginner = {9, 9};
    const struct point start = {4, 4};
    int hints = 0;
    int easy = 0;
    for (unsigned game = 0; game < 50; game++) {
        struct mines_setup setup = {beginner, 10, .has_start = true, .start = start};
        struct no_guess *search = no_guess_create(beginner, 10, start, random_seeded(game, 0));
        struct error error;
        no_guess_advance(search, NO_GUESS_STEP_LIMIT);
        ck_assert(no_guess_result(search, &setup.map, &error));
        struct minefield *field = minefield_create(&setup);
        for (; field->safe_left > 0; hints++) {
            struct forecast forecast = forecast_take(&field->sight);
            struct reasoning step = reasoning_next(&field->sight, &forecast, start, WITH_FLAGS);
            easy += step.proof.pattern == PATTERN_ONE_NUMBER;
            ck_assert(step.move.kind == NEXT_MINE
                          ? minefield_mark(field, step.move.cell, TILE_FLAG) != 0
                          : step.move.kind == NEXT_SAFE &&
                                minefield_open(field, step.move.cell) != 0);
            reasoning_free(&step);
            forecast_free(&forecast);
        }
        minefield_destroy(field);
        mines_setup_free(&setup);
        no_guess_destroy(search);
    }
    ck_assert_int_ge(easy * 5, hints * 4);
}
END_TEST

/* Every position has a safe cell somewhere. */
static const struct {
    const char *position;
    struct point guess;
    enum guess_verdict_kind kind;
} early_guesses[] = {
    /* Two cells behind a wall of mines, which nothing can ever tell apart. */
    {"7x2 4\n1.F20..\n1.F20..\n", {1, 0}, VERDICT_FORCED_GUESS},
    /* Here the safe cells behind them touch both alike. */
    {"6x2 2\n1.1...\n1.1...\n", {1, 1}, VERDICT_FORCED_GUESS},
    /* One of the safe cells would tell. */
    {"4x3 2\n1.1.\n1.1.\n....\n", {1, 0}, VERDICT_NEEDLESS_GUESS},
    /* In the open field, the count of mines alone might yet settle it. */
    {"6x2 2\n1.1...\n1.1...\n", {5, 1}, VERDICT_NEEDLESS_GUESS},
};

START_TEST(a_guess_that_nothing_could_avoid_is_forced_at_any_time)
{
    const char *text = early_guesses[_i].position;
    struct sight sight;
    struct error error;
    ck_assert(
        mines_position_parse(&sight, text, strlen(text), (struct position_context){0}, &error));
    struct forecast forecast = forecast_take(&sight);
    const struct neighbours cells = guess_verdict_cells(&sight, early_guesses[_i].guess, false);
    struct reasoning step =
        reasoning_next(&sight, &forecast, early_guesses[_i].guess, WITHOUT_FLAGS);
    ck_assert_int_eq(step.move.kind, NEXT_SAFE);
    ck_assert_int_eq(guess_verdict_of(&sight, &forecast, &cells).kind, early_guesses[_i].kind);
    reasoning_free(&step);
    forecast_free(&forecast);
    free(sight.tiles);
}
END_TEST

/* Opens what is proved safe until nothing is. Returns whether that settles `cell`. */
static bool patience_settles(const struct minefield *start, int cell)
{
    struct minefield *field = minefield_copy(start);
    bool settled = false;
    for (int before = -1; before != field->safe_left && !settled;) {
        struct forecast forecast = forecast_take(&field->sight);
        settled = chance_is_safe(forecast.chances[cell]) || chance_is_mine(forecast.chances[cell]);
        before = field->safe_left;
        for (int i = 0; i < AREA && !settled; i++) {
            if (chance_is_safe(forecast.chances[i])) {
                minefield_open(field, grid_point(size, i));
            }
        }
        forecast_free(&forecast);
    }
    minefield_destroy(field);
    return settled;
}

START_TEST(no_guess_is_called_unavoidable_that_patience_would_avoid)
{
    struct random random = random_seeded(2, 0);
    int unavoidable = 0;
    for (int game = 0; game < GAMES; game++) {
        struct minefield *field = deal(&random);
        for (int cell = 0; cell < AREA; cell++) {
            if (!field->map.mined[cell] && random_below(&random, 2) == 0 && field->safe_left > 1) {
                minefield_open(field, grid_point(size, cell));
            }
        }
        struct forecast forecast = forecast_take(&field->sight);
        for (int cell = 0; cell < AREA && field->safe_left > 0; cell++) {
            struct point safest;
            if (guess_is_unavoidable(&field->sight, &forecast, grid_point(size, cell), &safest)) {
                ck_assert(!patience_settles(field, cell));
                unavoidable++;
            }
        }
        forecast_free(&forecast);
        minefield_destroy(field);
    }
    ck_assert_int_gt(unavoidable, 100);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("hints");
    tcase_add_loop_test(tests, a_proof_needs_all_that_it_marks_and_nothing_else, 0, 2);
    tcase_add_loop_test(tests, a_move_is_judged_by_what_was_known, 0, CASE_COUNT(moves));
    tcase_add_test(tests, four_hints_in_five_on_a_beginner_board_rest_on_one_number);
    tcase_add_loop_test(tests, a_guess_that_nothing_could_avoid_is_forced_at_any_time, 0,
                        CASE_COUNT(early_guesses));
    tcase_add_test(tests, no_guess_is_called_unavoidable_that_patience_would_avoid);
    return suite_of("mines hints", tests);
}
