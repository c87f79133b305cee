#include "base/buffer.h"
#include "base/command_words.h"
#include "support/suite.h"

static const struct {
    const char *text;
    const char *words;
} cases[] = {
    {" \t", ""},
    {"  aplay   -q ", "[aplay][-q]"},
    {"\"/my tools/play\" 'a  b'", "[/my tools/play][a  b]"},
    {"x --name=\"it's\"'\"' \"\"", "[x][--name=it's\"][]"},
    {"x; $HOME `y` * | a\\b", "[x;][$HOME][`y`][*][|][a\\b]"},
};

START_TEST(only_blanks_and_quotes_are_special)
{
    struct command_words words = {0};
    struct error error;
    ck_assert(command_words_split(&words, cases[_i].text, &error));
    struct buffer shown = {0};
    for (size_t i = 0; i < words.count; i++) {
        buffer_printf(&shown, "[%s]", words.items[i]);
    }
    ck_assert_str_eq(buffer_text(&shown), cases[_i].words);
    buffer_free(&shown);
    command_words_free(&words);
}
END_TEST

START_TEST(an_open_quote_is_refused)
{
    struct command_words words = {0};
    struct error error;
    ck_assert(!command_words_split(&words, "play 'it", &error));
    ck_assert_str_eq(error.message, "the command has a quote that is not closed");
    command_words_free(&words);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("command words");
    tcase_add_loop_test(tests, only_blanks_and_quotes_are_special, 0, CASE_COUNT(cases));
    tcase_add_test(tests, an_open_quote_is_refused);
    return suite_of("command words", tests);
}
