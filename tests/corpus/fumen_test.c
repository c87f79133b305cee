/* The fumen codec against tetris/fumen.json: every page of every case, and the string again. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "support/corpus_cases.h"
#include "support/suite.h"
#include "tetris/formats/fumen.h"
#include "tetris/rules/position.h"

static bool flag_of(const json_t *object, const char *key)
{
    ck_assert_msg(json_is_boolean(json_object_get(object, key)), "no flag \"%s\"", key);
    return json_is_true(json_object_get(object, key));
}

static void check_field(const struct fumen_page *page, const json_t *expected)
{
    const json_t *rows = json_object_get(expected, "field");
    struct buffer wanted = {0};
    for (size_t i = 0; i < json_array_size(rows); i++) {
        buffer_join(&wanted, "/", json_string_value(json_array_get(rows, i)));
    }
    struct buffer found = {0};
    position_write_field(&page->well, &found);
    ck_assert_str_eq(buffer_text(&found), buffer_text(&wanted));
    for (int x = 0; x < WELL_WIDTH; x++) {
        ck_assert_int_eq(block_letter(page->garbage[x]), case_text(expected, "garbage_row")[x]);
    }
    buffer_free(&found);
    buffer_free(&wanted);
}

static bool has_cell(struct piece piece, const json_t *pair)
{
    const struct point cell = {(int)json_integer_value(json_array_get(pair, 0)),
                               (int)json_integer_value(json_array_get(pair, 1))};
    const struct piece_cells cells = piece_cells(piece);
    for (int i = 0; i < PIECE_CELLS; i++) {
        if (point_equal(cells.at[i], cell)) {
            return true;
        }
    }
    return false;
}

static void check_piece(struct piece piece, const json_t *expected)
{
    static const char *const facings[] = {"spawn", "right", "reverse", "left"};
    if (json_is_null(expected)) {
        ck_assert_int_eq(piece.kind, BLOCK_NONE);
        return;
    }
    ck_assert_int_eq(block_letter(piece.kind), case_text(expected, "type")[0]);
    ck_assert_str_eq(facings[piece.facing], case_text(expected, "rotation"));
    for (size_t i = 0; i < PIECE_CELLS; i++) {
        ck_assert(has_cell(piece, json_array_get(json_object_get(expected, "cells"), i)));
    }
}

static void check_page(const struct fumen_page *page, const json_t *expected, bool first)
{
    const json_t *flags = json_object_get(expected, "flags");
    check_field(page, expected);
    check_piece(page->piece, json_object_get(expected, "piece"));
    ck_assert(page->floats != flag_of(flags, "lock"));
    ck_assert(page->rises == flag_of(flags, "rise"));
    ck_assert(page->mirrors == flag_of(flags, "mirror"));
    ck_assert((first != page->odd_colours) == flag_of(flags, "colorize"));
    ck_assert((page->comment != NULL) == flag_of(expected, "comment_stored"));
    if (page->comment != NULL) {
        ck_assert_str_eq(page->comment, case_text(expected, "comment"));
    }
}

/* A '?' means nothing, and the sources put it in different places. */
static void check_same_data(const char *found, const char *wanted)
{
    for (const char *a = found, *b = wanted; *a != '\0' || *b != '\0';) {
        a += strspn(a, "?");
        b += strspn(b, "?");
        ck_assert_msg(*a == *b, "wrote %.999s for %.999s", found, wanted);
        a += *a != '\0';
        b += *b != '\0';
    }
}

static void check_case(const json_t *expected)
{
    const char *text = case_text(expected, "fumen");
    const json_t *pages = json_object_get(expected, "pages");
    struct fumen fumen;
    struct error error;
    ck_assert_msg(fumen_decode(&fumen, text, strlen(text), &error), "%s", error.message);
    ck_assert_uint_eq(fumen.count, json_array_size(pages));
    for (size_t i = 0; i < fumen.count; i++) {
        check_page(&fumen.pages[i], json_array_get(pages, i), i == 0);
    }
    struct buffer again = {0};
    fumen_encode(&fumen, &again);
    if (flag_of(expected, "oracle_reencodes_identically")) {
        check_same_data(buffer_text(&again), text);
    }
    buffer_free(&again);
    fumen_free(&fumen);
}

START_TEST(every_case_decodes_and_encodes_as_the_oracle_does)
{
    corpus_check_cases("tetris", "fumen.json", "cases", check_case);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("fumen");
    tcase_add_test(tests, every_case_decodes_and_encodes_as_the_oracle_does);
    return suite_of("fumen corpus", tests);
}
