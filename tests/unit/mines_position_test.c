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
    ck_assert_mem_eq(sight.tiles, tiles, sizeof tiles);
    free(sight.tiles);
}

static const char *const spellings[] = {
    "3x2 1\n01.\n01.\n",
    "\xEF\xBB\xBF\r\n3X2  1\r\n01F\r\n\r\n01? \r\n\r\n",
    "3x2x1\r01h\r01f",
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
    tcase_add_test(tests, another_size_a_nul_and_a_huge_text_are_refused);
    return suite_of("mines position", tests);
}
