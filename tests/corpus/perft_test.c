/* The move generator against another program's counts of reachable placements. */
#include "base/lines.h"
#include "base/number.h"
#include "support/corpus.h"
#include "support/suite.h"
#include "tetris/bot/movegen.h"
#include "tetris/rules/queue.h"

enum {
    LONGEST_QUEUE = 8
};

static void check_count(const struct forms *forms, const char *letters, uint64_t expected)
{
    enum block queue[LONGEST_QUEUE];
    int count = 0;
    for (; letters[count] != '\0'; count++) {
        ck_assert(count < LONGEST_QUEUE && block_parse(letters[count], &queue[count]));
    }
    ck_assert_uint_eq(movegen_perft(forms, &(struct bitboard){{0}}, queue, count), expected);
}

START_TEST(every_count_agrees)
{
    struct buffer text = corpus_read("tetris", "perft.tsv");
    struct forms forms;
    /* That program brings pieces in at the rim, which shows only when five I stand on end. */
    forms_build(&forms, ROTATION_SRS, SPAWN_RIM);
    struct lines lines = lines_start(text.bytes, text.length);
    int checked = 0;
    for (char *line = lines_next(&lines); line != NULL; line = lines_next(&lines)) {
        const char *letters = word_next(&line);
        uint64_t expected = 0;
        if (*letters != '#' && number_parse_unsigned(line, &expected)) {
            check_count(&forms, letters, expected);
            checked++;
        }
    }
    ck_assert_int_gt(checked, 0);
    lines_free(&lines);
    buffer_free(&text);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("perft");
    tcase_set_timeout(tests, 300);
    tcase_add_test(tests, every_count_agrees);
    return suite_of("perft", tests);
}
