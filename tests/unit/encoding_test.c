/* Bytes become UTF-8 text. */
#include "base/encoding.h"
#include "support/suite.h"

/* A literal and its length, NUL bytes included. */
#define BYTES(literal) (literal), sizeof(literal) - 1

enum {
    LONG_TEXT_LENGTH = 10000 /* characters; several times what is converted at once */
};

static const struct {
    const char *encoding;
    const char *bytes;
    size_t length;
    const char *text;
    bool well_formed;
} conversions[] = {
    {"UTF-16LE", BYTES(""), "", true},
    {"UTF-16LE", BYTES("a\0\x2D\x4E\x3D\xD8\xA9\xDE"), "a中🚩", true},
    {"UTF-16BE", BYTES("\0a\x4E\x2D\xD8\x3D\xDE\xA9"), "a中🚩", true},
    {"UTF-16LE", BYTES("\x3D\xD8x\0\xA9\xDEy\0"), "\uFFFDx\uFFFDy", false},
    {"UTF-16LE", BYTES("x\0\x3D\xD8"), "x\uFFFD", false},
    {"UTF-16LE", BYTES("x\0y"), "x\uFFFD", false},
    {"GB18030", BYTES("\xD6\xD0x"), "中x", true},
    {"GB18030", BYTES("\xD6 x"), "\uFFFD x", false},
    {"CP1252", BYTES("\x80\xE9"), "€é", true},
    {"no such encoding", BYTES("text"), "\uFFFD", false},
};

START_TEST(a_named_encoding_becomes_utf8)
{
    struct buffer text = {0};
    ck_assert_int_eq(encoding_to_utf8(conversions[_i].encoding, conversions[_i].bytes,
                                      conversions[_i].length, &text),
                     conversions[_i].well_formed);
    ck_assert_str_eq(buffer_text(&text), conversions[_i].text);
    buffer_free(&text);
}
END_TEST

START_TEST(a_long_text_is_converted_whole)
{
    struct buffer bytes = {0};
    struct buffer expected = {0};
    struct buffer text = {0};
    for (int i = 0; i < LONG_TEXT_LENGTH; i++) {
        buffer_add(&bytes, "\x2D\x4E");
        buffer_add(&expected, "中");
    }
    ck_assert(encoding_to_utf8("UTF-16LE", bytes.bytes, bytes.length, &text));
    ck_assert_uint_eq(text.length, expected.length);
    ck_assert_mem_eq(text.bytes, expected.bytes, expected.length);
    buffer_free(&text);
    buffer_free(&expected);
    buffer_free(&bytes);
}
END_TEST

static const struct {
    const char *bytes;
    size_t length;
} saved_forms[] = {
    {BYTES("x\né")},
    {BYTES("x\ré")},
    {BYTES("\xEF\xBB\xBFx\r\né")},
    {BYTES("\xFF\xFEx\0\r\0\n\0\xE9\0")},
    {BYTES("\xFE\xFF\0x\0\n\0\xE9")},
    {BYTES("x\0\n\0\xE9\0")},
    {BYTES("\0x\0\n\0\xE9")},
    {BYTES("\xFF\xFEx\0\n\0\xE9\0\n")},
};

START_TEST(a_file_reads_the_same_however_it_was_saved)
{
    struct buffer text = {0};
    encoding_normalise(saved_forms[_i].bytes, saved_forms[_i].length, &text);
    ck_assert_str_eq(buffer_text(&text), "x\né");
    buffer_free(&text);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("encoding");
    tcase_add_loop_test(tests, a_named_encoding_becomes_utf8, 0, CASE_COUNT(conversions));
    tcase_add_test(tests, a_long_text_is_converted_whole);
    tcase_add_loop_test(tests, a_file_reads_the_same_however_it_was_saved, 0,
                        CASE_COUNT(saved_forms));
    return suite_of("encoding", tests);
}
