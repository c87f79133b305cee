/* What --analyze says, against other programs: mines/boards and mines/replays. */
#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "base/lines.h"
#include "base/number.h"
#include "mines/formats/game_id.h"
#include "support/command.h"
#include "support/corpus.h"
#include "support/suite.h"

static json_t *analyze(const char *operand)
{
    struct command_result result = command_run(WORDS(CMINES, "--json", "--analyze", operand), NULL);
    ck_assert_msg(result.status == 0, "%s", result.errors);
    json_t *report = json_loads(result.output, 0, NULL);
    ck_assert_ptr_nonnull(report);
    command_free(&result);
    return report;
}

static void write_value(const json_t *report, const char *key, struct buffer *out)
{
    const json_t *value = json_object_get(report, key);
    ck_assert_msg(value != NULL, "no %s", key);
    buffer_join(out, "/",
                json_is_string(value) ? json_string_value(value)
                                      : number_plain(json_integer_value(value)).text);
}

/* A dash stands for a column to pass over, or a figure that the other program does not give. */
static void expect(const char *operand, const char *const *keys, const char *row)
{
    json_t *report = analyze(operand);
    struct buffer copy = {0};
    buffer_add(&copy, row);
    for (char *rest = copy.bytes; *keys != NULL; keys++) {
        const char *theirs = word_next(&rest);
        if (strcmp(*keys, "-") == 0 || strcmp(theirs, "-") == 0) {
            continue;
        }
        struct buffer ours = {0};
        const char *const *parts =
            strcmp(*keys, "clicks") == 0 ? WORDS("left", "right", "chord") : WORDS(*keys);
        for (; *parts != NULL; parts++) {
            write_value(report, *parts, &ours);
        }
        ck_assert_msg(strcmp(ours.bytes, theirs) == 0, "%s: %s is %s, not %s", operand, *keys,
                      ours.bytes, theirs);
        buffer_free(&ours);
    }
    buffer_free(&copy);
    json_decref(report);
}

static void check_id(const char *masked, char *row)
{
    struct mines_setup setup;
    struct error error;
    struct buffer plain = {0};
    ck_assert_msg(game_id_parse(&setup, masked, &error), "%s", error.message);
    game_id_write(&setup, &plain);
    const char *theirs = word_next(&row);
    ck_assert_str_eq(plain.bytes, theirs);
    expect(masked, WORDS("mines", "3bv"), row);
    buffer_free(&plain);
    mines_setup_free(&setup);
}

static void check_board(const char *name, char *row)
{
    struct buffer path = corpus_path("mines/boards", name);
    expect(path.bytes, WORDS("width", "height", "mines", "3bv"), row);
    buffer_free(&path);
}

/* Its export must give the same figures. */
static void check_replay(const char *name, char *row)
{
    const char *const *keys = WORDS("-", "width", "height", "mines", "3bv", "time_ms", "result",
                                    "clicks", "openings", "islands", "zini");
    struct buffer path = corpus_path("mines/replays", name);
    expect(path.bytes, keys, row);

    const struct scratch_path home = scratch_create();
    struct command_result result =
        command_run(WORDS(CMINES, "--export", "out.rawvf", "--replay", path.bytes), &home);
    ck_assert_msg(result.status == 0, "%s", result.errors);
    const struct scratch_path exported = scratch_join(&home, "out.rawvf");
    expect(exported.text, keys, row);
    command_free(&result);
    scratch_remove(&home);
    buffer_free(&path);
}

static const struct {
    const char *folder;
    const char *name;
    void (*check)(const char *first_column, char *rest);
} tables[] = {
    {"mines/boards", "ids.tsv", check_id},
    {"mines/boards", "mbf.tsv", check_board},
    {"mines/replays", "expected.tsv", check_replay},
};

START_TEST(every_row_agrees)
{
    struct buffer text = corpus_read(tables[_i].folder, tables[_i].name);
    struct lines lines = lines_start(text.bytes, text.length);
    lines_next(&lines);
    for (char *row = lines_next(&lines); row != NULL; row = lines_next(&lines)) {
        const char *first_column = word_next(&row);
        tables[_i].check(first_column, row);
    }
    ck_assert_int_gt(lines.number, 1);
    printf("%s: %d rows agree\n", tables[_i].name, lines.number - 1);
    lines_free(&lines);
    buffer_free(&text);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("corpus");
    tcase_set_timeout(tests, SECONDS_PER_MINUTE);
    tcase_add_loop_test(tests, every_row_agrees, 0, CASE_COUNT(tables));
    return suite_of("mines figures", tests);
}
