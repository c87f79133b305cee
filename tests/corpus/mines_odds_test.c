/* cmines --odds against another solver: mines/positions, NAME.txt beside NAME.prob. */
#include <glob.h>
#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "support/command.h"
#include "support/corpus.h"
#include "support/suite.h"

#define FOLDER "mines/positions"
#define TOLERANCE 2e-8

/* Each line of the answers is "x y p", in reading order. Returns the largest difference. */
static double compare(const json_t *cells, const char *name)
{
    struct buffer text = corpus_read(FOLDER, name);
    struct lines lines = lines_start(text.bytes, text.length);
    double largest = 0;
    for (char *line = lines_next(&lines); line != NULL; line = lines_next(&lines)) {
        const json_t *cell = json_array_get(cells, (size_t)lines.number - 1);
        ck_assert_uint_eq(json_array_size(cell), 3);
        for (size_t i = 0; i < json_array_size(cell); i++) {
            const double ours = json_number_value(json_array_get(cell, i));
            const double difference = fabs(ours - strtod(word_next(&line), NULL));
            ck_assert_msg(difference <= TOLERANCE, "%s:%d: %.10f", name, lines.number, ours);
            largest = fmax(largest, difference);
        }
    }
    ck_assert_int_eq((int)json_array_size(cells), lines.number);
    lines_free(&lines);
    buffer_free(&text);
    return largest;
}

static double check_position(const char *path)
{
    struct command_result result = command_run(WORDS(CMINES, "--odds", path, "--json"), NULL);
    ck_assert_msg(result.status == 0, "%s", result.errors);
    json_t *root = json_loads(result.output, 0, NULL);
    ck_assert_msg(json_is_true(json_object_get(root, "exact")), "%s is not exact", path);
    struct buffer name = {0};
    buffer_add(&name, strrchr(path, '/') + 1);
    buffer_truncate(&name, name.length - strlen("txt"));
    buffer_add(&name, "prob");
    const double largest = compare(json_object_get(root, "cells"), buffer_text(&name));
    buffer_free(&name);
    json_decref(root);
    command_free(&result);
    return largest;
}

START_TEST(every_chance_agrees_with_another_solver)
{
    struct buffer pattern = corpus_path(FOLDER, "*.txt");
    glob_t found;
    ck_assert_int_eq(glob(buffer_text(&pattern), 0, NULL, &found), 0);
    double largest = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        largest = fmax(largest, check_position(found.gl_pathv[i]));
    }
    printf("positions: %zu agree, within %.1e\n", found.gl_pathc, largest);
    globfree(&found);
    buffer_free(&pattern);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("corpus");
    tcase_add_test(tests, every_chance_agrees_with_another_solver);
    return suite_of("mines odds", tests);
}
