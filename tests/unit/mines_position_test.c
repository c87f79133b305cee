/* Positions as text. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "mines/formats/position.h"
#include "support/suite.h"

static const struct position_context nothing = {.mines = MINES_UNKNOWN};

static void expect_clean(const char *text, struct position_context context)
{
    static const uint8_t tiles[] = {0, 1, TILE_COVERED, 0, 1, TILE_COVERED};
    struct sight sight;
    struct error error;
    ck_assert_msg(mines_position_parse(&sight, text, strlen(text), context, &error), "%s",
                  error.message);
    ck_assert_int_eq(sight.size.width, 3);
    ck_assert_int_eq(sight.size.height, 2);
    ck_assert_int_eq(sight.mines, 1);
    for (size_t i = 0; i < sizeof tiles; i++) {
        ck_assert_int_eq(sight.tiles[i] == TILE_FLAG ? TILE_COVERED : sight.tiles[i], tiles[i]);
    }
    free(sight.tiles);
}

static const char *const spellings[] = {
    "3x2 1\n01.\n01.\n",
    "\xEF\xBB\xBF\r\n3X2  1\r\n01F\r\n\r\n01? \r\n\r\n",
    "3x2x1\r01h\r01f",
    "3x2x1\n01h\n01M\nGame created by Some Program\n",
    "Help, please:\n```\n3x2/1\n01#\n01!\n```\nhmm\u2026 thanks\n",
    "3x2 1\n  0 1 ?\n  0 1 F\n",
    "3x2 1\n0,1,x\n0,1,*\n",
    "3x2 1\n| 0 | 1 | - |\n| 0 | 1 | _ |\n",
    "3x2 1\n.1x\n.1*\n",
    "3x2 1\n０１？\n０１？\n",
    "3x2 1\n⬜1\uFE0F\u20E3🟦\n⬜1\uFE0F\u20E3🚩\n",
    "3x2 1\n⬜1⬛\n⬜1🚩\n",
    "# MINESWEEPER-BOARD v0.1\nrows: 2\ncolumns: 3\nmines: 1\n[view]\n01U\n01#\n[real]\n01*\n011\n",
};

START_TEST(every_spelling_reads_like_a_clean_file)
{
    expect_clean(spellings[_i], nothing);
}
END_TEST

START_TEST(the_context_stands_in_for_the_first_line)
{
    expect_clean("01.\n01.\n", (struct position_context){{3, 2}, 1});
    expect_clean("01.\n01.\n", (struct position_context){.mines = 1});
    expect_clean("Any ideas?\n01x\n01x\nThank you\n", (struct position_context){.mines = 1});
}
END_TEST

static const struct {
    const char *text;
    struct size size;
    int first_tile;
} readings[] = {
    {"1x1x\nxxxx\n", {4, 2}, 1},            /* a row, and not a size */
    {"3x1 1\n.1?\n", {3, 1}, TILE_COVERED}, /* our own format */
    {".1F\n.1F\n", {3, 2}, TILE_COVERED},
    {".1?\n.1?\n", {3, 2}, 0},
    {"  ?1\n  ?1\n", {2, 2}, TILE_COVERED},
};

START_TEST(a_doubtful_symbol_is_read_by_its_company)
{
    const char *text = readings[_i].text;
    const struct position_context context = {.mines = 1};
    struct sight sight;
    struct error error;
    ck_assert_msg(mines_position_parse(&sight, text, strlen(text), context, &error), "%s",
                  error.message);
    ck_assert_mem_eq(&sight.size, &readings[_i].size, sizeof sight.size);
    ck_assert_int_eq(sight.tiles[0], readings[_i].first_tile);
    free(sight.tiles);
}
END_TEST

static const struct {
    const char *text;
    const char *message;
} faults[] = {
    {"\n\n", "no position"},
    {"01.\n", "line 1: the mines are not given"},
    {"3x2\n", "line 1: \"3x2\" is not a size and mines"},
    {"3x2 -1\n", "line 1: \"3x2 -1\" is not"},
    {"256x2 1\n", "line 1: a field cannot be 256x2"},
    {"3x0 1\n", "line 1: a field cannot be 3x0"},
    {"3x2 1\n01.\n\n01\n", "line 4: the row has 2 cells, not 3"},
    {"3x2 1\n01.\n", "line 2: it ends after 1 of 2 rows"},
    {"3x2 1\n01.\n01.\n...\n", "line 4: more than 2 rows"},
    {"3x2 1\n09.\n01.\n", "line 2: cell 2 is not a digit"},
};

static void expect_fault(const char *bytes, size_t length, struct position_context context,
                         const char *message)
{
    struct sight sight;
    struct error error;
    ck_assert(!mines_position_parse(&sight, bytes, length, context, &error));
    ck_assert_msg(strstr(error.message, message) != NULL, "%s", error.message);
    ck_assert_ptr_null(sight.tiles);
}

START_TEST(a_fault_names_its_line_and_cause)
{
    expect_fault(faults[_i].text, strlen(faults[_i].text), nothing, faults[_i].message);
}
END_TEST

static const struct {
    const char *text;
    const char *message;
} shifts[] = {
    {" 1??\n 1F?\n 1??\n", "write 0 for each zero"},
    {"  1 ? ?\n  1 F ?\n", "write 0 for each zero"},
    {"4x2 1\n 1??\n 1F?\n", "write 0 for each zero"},
    {"?1 1?\n?1 1?\n", "write 0 for each zero"},
    {"? 1   1 ?\n? 1   1 ?\n", "write 0 for each zero"},
    {"?,1,,1,?\n?,1,,1,?\n", "write 0 for each zero"},
    {"⬜1⬛\n⬜1⬛\n", "not clear"},
    {"..x\n.1x\n", "not clear"},
    {"ooo\n01?\n", "line 1: cell 1"},
    {"01?\nwell then\n01?\n", "line 2: cell 1"},
};

START_TEST(nothing_is_shifted_or_guessed)
{
    expect_fault(shifts[_i].text, strlen(shifts[_i].text), (struct position_context){.mines = 1},
                 shifts[_i].message);
}
END_TEST

START_TEST(another_size_a_nul_and_a_huge_text_are_refused)
{
    static const char with_nul[] = "3x2 1\n01\0\n01.\n";
    expect_fault(with_nul, sizeof with_nul - 1, nothing, "NUL");
    expect_fault(spellings[0], strlen(spellings[0]), (struct position_context){{9, 9}, 10},
                 "ask for 9x9");
    char *huge = NEW_ARRAY(char, POSITION_SIZE_LIMIT + 1);
    expect_fault(huge, POSITION_SIZE_LIMIT + 1, nothing, "at most");
    free(huge);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("position");
    tcase_add_loop_test(tests, every_spelling_reads_like_a_clean_file, 0, CASE_COUNT(spellings));
    tcase_add_test(tests, the_context_stands_in_for_the_first_line);
    tcase_add_loop_test(tests, a_fault_names_its_line_and_cause, 0, CASE_COUNT(faults));
    tcase_add_loop_test(tests, a_doubtful_symbol_is_read_by_its_company, 0, CASE_COUNT(readings));
    tcase_add_loop_test(tests, nothing_is_shifted_or_guessed, 0, CASE_COUNT(shifts));
    tcase_add_test(tests, another_size_a_nul_and_a_huge_text_are_refused);
    return suite_of("mines position", tests);
}
