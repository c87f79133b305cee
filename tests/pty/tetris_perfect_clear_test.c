/* --perfect-clear, through the real program. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/command.h"
#include "support/fumen_keys.h"
#include "support/suite.h"
#include "tetris/formats/fumen.h"

#define TWO_WIDE "XXXXXXXX../XXXXXXXX.."

static struct command_result run(const char *field, const char *pattern)
{
    char *fumen = fumen_keys_page(field, (struct piece){.kind = BLOCK_NONE}, NULL);
    const struct command_result result =
        command_run(WORDS(CTETRIS, "--fumen", fumen, "--perfect-clear", pattern, "--json"), NULL);
    free(fumen);
    return result;
}

static const struct {
    const char *field;
    const char *pattern;
    int status;
    const char *printed;
} cases[] = {
    {TWO_WIDE, "*p1", 0, "{\"solved\": 1, \"total\": 7}\n"},
    {TWO_WIDE, "*p2", 0, "{\"solved\": 12, \"total\": 42}\n"},
    {TWO_WIDE, "[to]p1, S", 0, "{\"solved\": 1, \"total\": 2}\n"},
    {TWO_WIDE, "SZ", 0, "{\"solved\": 0, \"total\": 1}\n"},
    {TWO_WIDE, "*p8", 2, "bad pattern"},
    {TWO_WIDE, "Q", 2, "bad pattern"},
    {TWO_WIDE, "*p7,*p7", 2, "queues"},
    {"X........./X........./X........./X........./X.........", "I", 2, "5 lines high"},
};

START_TEST(queues_are_counted_or_refused)
{
    struct command_result result = run(cases[_i].field, cases[_i].pattern);
    command_assert_outcome(&result, cases[_i].status, cases[_i].printed);
    command_free(&result);
}
END_TEST

START_TEST(the_solution_of_one_queue_empties_the_field)
{
    struct command_result result = run("XXXX....../XXXX......", "TOOO");
    struct fumen fumen;
    struct error error;
    command_assert_outcome(&result, 0, "\"solution\": \"v115@");
    ck_assert_msg(fumen_decode(&fumen, result.output, strlen(result.output), &error), "%s",
                  error.message);
    const struct fumen_page end = fumen_page_after(&fumen.pages[fumen.count - 1]);
    ck_assert_int_eq(well_height(&end.well), 0);
    fumen_free(&fumen);
    command_free(&result);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("perfect clear");
    tcase_add_loop_test(tests, queues_are_counted_or_refused, 0, COUNT_OF(cases));
    tcase_add_test(tests, the_solution_of_one_queue_empties_the_field);
    return suite_of("perfect clear", tests);
}
