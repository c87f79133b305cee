/* 3BV, openings, islands and ZiNi against other programs: mines/boards and mines/replays. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/lines.h"
#include "base/number.h"
#include "mines/formats/game_id.h"
#include "mines/rules/survey.h"
#include "mines/rules/zini.h"
#include "support/corpus.h"
#include "support/suite.h"

/* The columns of expected.tsv. */
enum {
    COLUMN_FILE,
    COLUMN_WIDTH = 2,
    COLUMN_HEIGHT,
    COLUMN_BBBV = 5,
    COLUMN_OPENINGS = 9,
    COLUMN_ISLANDS,
    COLUMN_ZINI,
    COLUMN_COUNT
};

/* A dash stands for a figure that the other program does not give. */
static void expect(const char *name, const char *figure, int ours, const char *theirs)
{
    ck_assert_msg(strcmp(theirs, "-") == 0 || strcmp(theirs, number_plain(ours).text) == 0,
                  "%s: %s is %d, not %s", name, figure, ours, theirs);
}

START_TEST(every_id_has_its_3bv)
{
    struct buffer text = corpus_read("mines/boards", "ids.tsv");
    struct lines lines = lines_start(text.bytes, text.length);
    lines_next(&lines);
    for (char *line = lines_next(&lines); line != NULL; line = lines_next(&lines)) {
        word_next(&line);
        const char *id = word_next(&line);
        word_next(&line);
        struct mines_setup setup;
        struct error error;
        ck_assert_msg(game_id_parse(&setup, id, &error), "%s", error.message);
        struct survey survey = survey_make(&setup.map);
        expect(id, "3BV", survey.unit_count, word_next(&line));
        survey_free(&survey);
        mines_setup_free(&setup);
    }
    ck_assert_int_gt(lines.number, 1);
    printf("ids.tsv: %d boards agree\n", lines.number - 1);
    lines_free(&lines);
    buffer_free(&text);
}
END_TEST

static struct minemap read_board(const char *name, struct size size)
{
    struct buffer text = corpus_read("mines/replays", name);
    struct lines lines = lines_start(text.bytes, text.length);
    const char *line = NULL;
    do {
        line = lines_next(&lines);
        ck_assert_ptr_nonnull(line);
    } while (strcasecmp(line, "Board:") != 0);
    struct minemap map = minemap_empty(size);
    for (struct point at = {0, 0}; at.y < size.height; at.y++) {
        line = lines_next(&lines);
        ck_assert_int_eq((int)strlen(line), size.width);
        for (at.x = 0; at.x < size.width; at.x++) {
            if (line[at.x] == '*') {
                minemap_lay(&map, grid_cell(size, at));
            }
        }
    }
    lines_free(&lines);
    buffer_free(&text);
    return map;
}

static void check_replay(const char *const columns[COLUMN_COUNT])
{
    const char *name = columns[COLUMN_FILE];
    struct size size;
    ck_assert(number_parse_int(columns[COLUMN_WIDTH], 1, GRID_SIDE_LIMIT, &size.width));
    ck_assert(number_parse_int(columns[COLUMN_HEIGHT], 1, GRID_SIDE_LIMIT, &size.height));
    struct minemap map = read_board(name, size);
    struct survey survey = survey_make(&map);
    expect(name, "3BV", survey.unit_count, columns[COLUMN_BBBV]);
    expect(name, "openings", survey.openings, columns[COLUMN_OPENINGS]);
    expect(name, "islands", survey.islands, columns[COLUMN_ISLANDS]);
    expect(name, "ZiNi", zini_count(&map), columns[COLUMN_ZINI]);
    survey_free(&survey);
    minemap_free(&map);
}

START_TEST(every_text_replay_has_the_figures_of_the_analyser)
{
    struct buffer text = corpus_read("mines/replays", "expected.tsv");
    struct lines lines = lines_start(text.bytes, text.length);
    int cases = 0;
    for (char *line = lines_next(&lines); line != NULL; line = lines_next(&lines)) {
        const char *columns[COLUMN_COUNT];
        for (int i = 0; i < COLUMN_COUNT; i++) {
            columns[i] = word_next(&line);
        }
        if (strstr(columns[COLUMN_FILE], ".rawvf") != NULL) {
            check_replay(columns);
            cases++;
        }
    }
    ck_assert_int_gt(cases, 0);
    printf("expected.tsv: %d boards agree\n", cases);
    lines_free(&lines);
    buffer_free(&text);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("corpus");
    tcase_add_test(tests, every_id_has_its_3bv);
    tcase_add_test(tests, every_text_replay_has_the_figures_of_the_analyser);
    return suite_of("mines figures", tests);
}
