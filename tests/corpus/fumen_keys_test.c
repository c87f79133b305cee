/* Each row of tetris/srs.tsv and each of tetris/setups.json, as a fumen for `ctetris --keys`. */
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "base/number.h"
#include "support/corpus.h"
#include "support/corpus_cases.h"
#include "support/fumen_keys.h"
#include "support/suite.h"
#include "tetris/rules/position.h"

static enum block kind_of(const char *letter)
{
    enum block kind = BLOCK_NONE;
    ck_assert(block_parse(letter[0], &kind));
    return kind;
}

/* Reads one "x,y" of a list and steps past it. */
static struct point scan_cell(const char **cells)
{
    uint64_t x = 0;
    uint64_t y = 0;
    ck_assert(number_scan(cells, &x));
    ++*cells;
    ck_assert(number_scan(cells, &y));
    *cells += **cells == ';';
    return (struct point){(int)x, (int)y};
}

static struct piece piece_on(const char *letter, const char *facing, const char *cells)
{
    struct point low = {WELL_WIDTH, WELL_ROWS};
    while (*cells != '\0') {
        const struct point cell = scan_cell(&cells);
        low = (struct point){min_int(low.x, cell.x), min_int(low.y, cell.y)};
    }
    const struct piece piece = {kind_of(letter), (enum facing)strcspn("0R2L", facing), {0, 0}};
    const struct rect bounds = piece_bounds(piece);
    return piece_shifted(piece, low.x - bounds.x, low.y - bounds.y);
}

static void check_turn(char *row)
{
    const char *field = word_next(&row);
    const char *letter = word_next(&row);
    const char *facing = word_next(&row);
    const char *start = word_next(&row);
    const char *key = word_next(&row);
    const char *end = word_next(&row);
    struct buffer expected = {0};
    for (const char *cells = strcmp(end, "blocked") == 0 ? start : end; *cells != '\0';) {
        const struct point cell = scan_cell(&cells);
        buffer_add(&expected, expected.length == 0 ? "\"piece\": [" : ", ");
        buffer_printf(&expected, "[%d, %d]", cell.x, cell.y);
    }
    fumen_keys_expect(field, piece_on(letter, facing, start), NULL, key, buffer_text(&expected));
    buffer_free(&expected);
}

START_TEST(every_turn_ends_where_the_table_says)
{
    struct buffer table = corpus_read("tetris", "srs.tsv");
    struct lines lines = lines_start(table.bytes, table.length);
    int checked = 0;
    for (char *row = NULL; (row = lines_next(&lines)) != NULL;) {
        if (row[0] == '.' || row[0] == 'X') {
            check_turn(row);
            checked++;
        }
    }
    ck_assert_int_gt(checked, 0);
    lines_free(&lines);
    buffer_free(&table);
}
END_TEST

/* The field that the setup's locked cells leave behind. */
static void write_outcome(const json_t *setup, struct buffer *out)
{
    struct well well = {0};
    struct error error;
    ck_assert(position_parse_field(&well, case_text(setup, "field"), &error));
    for (const char *cells = case_text(setup, "locked_cells"); *cells != '\0';) {
        well_set(&well, scan_cell(&cells), kind_of(case_text(setup, "piece")));
    }
    well_clear(&well);
    position_write_field(&well, out);
}

static void check_setup(const json_t *setup)
{
    static const char *const same[][2] = {
        {"cleared", "rows_cleared"}, {"spin", "spin"}, {"attack", "attack_with_perfect_clear_10"}};
    struct buffer text = {0};
    buffer_printf(&text, "#Q=[](%s)", case_text(setup, "piece"));
    char *fumen = fumen_keys_page(case_text(setup, "field"), (struct piece){0}, text.bytes);
    struct command_result result = fumen_keys_run(fumen, case_text(setup, "keys"));
    json_t *answer = json_loads(result.output, 0, NULL);
    for (int i = 0; i < CASE_COUNT(same); i++) {
        ck_assert_msg(
            json_equal(json_object_get(answer, same[i][0]), json_object_get(setup, same[i][1])),
            "%s: wrong %s in %s", case_text(setup, "name"), same[i][0], result.output);
    }
    buffer_truncate(&text, 0);
    write_outcome(setup, &text);
    ck_assert_str_eq(case_text(answer, "field"), buffer_text(&text));
    json_decref(answer);
    command_free(&result);
    free(fumen);
    buffer_free(&text);
}

START_TEST(every_setup_plays_out)
{
    corpus_check_cases("tetris", "setups.json", "setups", check_setup);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("keys");
    tcase_add_test(tests, every_turn_ends_where_the_table_says);
    tcase_add_test(tests, every_setup_plays_out);
    return suite_of("fumen keys", tests);
}
