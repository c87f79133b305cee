/* What is sent to fill the clipboard. */
#include "term/clipboard.h"

#include <string.h>

#include "support/suite.h"

enum {
    LONG_TEXT = 3000,
    SCREEN_STRING_LIMIT = 768
};

START_TEST(gnu_screen_gets_the_same_sequence_in_short_strings)
{
    struct buffer text = {0};
    struct buffer plain = {0};
    struct buffer wrapped = {0};
    struct buffer passed_on = {0};
    buffer_printf(&text, "%0*d", LONG_TEXT, 0);
    clipboard_offer(buffer_text(&text), BARRIER_NONE, &plain);
    clipboard_offer(buffer_text(&text), BARRIER_SCREEN, &wrapped);
    for (const char *at = buffer_text(&wrapped); *at != '\0'; at += strlen("\033\\")) {
        ck_assert_mem_eq(at, "\033P", strlen("\033P"));
        const char *start = at + strlen("\033P");
        at = strstr(start, "\033\\");
        ck_assert_ptr_nonnull(at);
        ck_assert_int_lt(at - start, SCREEN_STRING_LIMIT);
        buffer_append(&passed_on, start, (size_t)(at - start));
    }
    ck_assert_uint_gt(plain.length, LONG_TEXT);
    ck_assert(strcmp(buffer_text(&passed_on), buffer_text(&plain)) == 0);
    buffer_free(&text);
    buffer_free(&plain);
    buffer_free(&wrapped);
    buffer_free(&passed_on);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("clipboard");
    tcase_add_test(tests, gnu_screen_gets_the_same_sequence_in_short_strings);
    return suite_of("clipboard", tests);
}
