/* The JSON writer. */
#include <math.h>

#include "base/json.h"
#include "support/suite.h"

START_TEST(values_nest_and_each_document_takes_a_line)
{
    struct json json = {0};
    json_open_object(&json, NULL);
    json_open_array(&json, "none");
    json_close_array(&json);
    json_open_array(&json, "some");
    json_integer(&json, NULL, INT64_MIN);
    json_real(&json, NULL, 2.0 / 3, 3);
    json_real(&json, NULL, NAN, 3);
    json_real(&json, NULL, INFINITY, 0);
    json_close_array(&json);
    json_bool(&json, "won", true);
    json_close_object(&json);
    json_open_object(&json, NULL);
    json_close_object(&json);
    ck_assert_str_eq(buffer_text(&json.text),
                     "{\"none\": [], \"some\": [-9223372036854775808, 0.667, null, null], "
                     "\"won\": true}\n{}\n");
    buffer_free(&json.text);
}
END_TEST

static const struct {
    const char *text;
    const char *written;
} strings[] = {
    {"", "\"\""},
    {"佚名 😀", "\"佚名 😀\""},
    {"a\"b\\", "\"a\\\"b\\\\\""},
    {"\033[2J\n\x7F\xC2\x9B", "\"\\u001b[2J\\u000a\\u007f\\u009b\""},
    {"\xFF\xE4\xBD", "\"\\ufffd\\ufffd\\ufffd\""},
    {"\xF3\xA0\x80\x81", "\"\\udb40\\udc01\""},
};

START_TEST(a_string_is_valid_and_safe_to_print)
{
    struct json json = {0};
    json_string(&json, NULL, strings[_i].text);
    ck_assert_str_eq(buffer_text(&json.text), strings[_i].written);
    buffer_free(&json.text);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("json");
    tcase_add_test(tests, values_nest_and_each_document_takes_a_line);
    tcase_add_loop_test(tests, a_string_is_valid_and_safe_to_print, 0, CASE_COUNT(strings));
    return suite_of("json", tests);
}
