/* The built-in catalogue, the names of languages, and the check that keeps the catalogue whole. */
#include <stdio.h>
#include <string.h>

#include "base/language.h"
#include "support/command.h"
#include "support/suite.h"

START_TEST(text_follows_the_current_language)
{
    ck_assert_str_eq(_("Beginner"), "Beginner");
    language_use(LANGUAGE_CHINESE);
    ck_assert_str_eq(_("Beginner"), "初级");
    ck_assert_str_eq(_("Paused"), "已暂停");
    language_use(LANGUAGE_ENGLISH);
    ck_assert_str_eq(_("Paused"), "Paused");
}
END_TEST

START_TEST(text_with_no_translation_is_returned_as_it_is)
{
    static const char *const texts[] = {"", "\001", "Beginne", "Beginners", "\377", NULL};
    language_use(LANGUAGE_CHINESE);
    for (int i = 0; i < CASE_COUNT(texts); i++) {
        ck_assert_ptr_eq(_(texts[i]), texts[i]);
    }
}
END_TEST

START_TEST(locale_names_give_their_language)
{
    static const char *const chinese[] = {"zh", "ZH", "zh_CN.UTF-8", "zh-Hans", "zh.utf8", "zh:en"};
    static const char *const foreign[] = {"", "z", "zhx", "C", "fr:zh", ":zh", "english"};
    enum language language = LANGUAGE_CHINESE;
    for (int i = 0; i < CASE_COUNT(chinese); i++) {
        ck_assert(language_parse("en_GB", &language) && language == LANGUAGE_ENGLISH);
        ck_assert(language_parse(chinese[i], &language) && language == LANGUAGE_CHINESE);
    }
    for (int i = 0; i < CASE_COUNT(foreign); i++) {
        ck_assert_msg(!language_parse(foreign[i], &language), "took \"%s\"", foreign[i]);
    }
}
END_TEST

#define HEADER "msgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n\n"
#define ROWS "msgid \"%d rows\"\nmsgstr \"%d 行\"\n\n"
#define TITLE "msgid \"Big one\"\nmsgstr \"大\"\n\n"

static const struct {
    const char *catalogue;
    const char *complaint; /* NULL if it passes */
    const char *culprit;
} catalogues[] = {
    {HEADER ROWS TITLE, NULL, NULL},
    {HEADER TITLE, "Untranslated", "%d rows"},
    {HEADER ROWS, "Untranslated", "Big one"},
    {HEADER ROWS "#, fuzzy\n" TITLE, "Fuzzy", "Big one"},
    {HEADER ROWS TITLE "msgid \"Gone\"\nmsgstr \"无\"\n", "Unused", "Gone"},
    {HEADER TITLE "msgid \"%d rows\"\nmsgstr \"%s 行\"\n", "misformatted", "%d rows"},
};

START_TEST(the_check_names_each_fault)
{
    struct scratch_path home = scratch_create();
    scratch_write(&home, "zh.po", catalogues[_i].catalogue);
    scratch_write(&home, "view.c", "printf(_(\"%d rows\"), rows);\n");
    scratch_write(&home, "game.cfg",
                  "# title = \"Example\";\n{ name = \"big\"; title = \"Big\"\n \" one\"; }\n");
    const char *script = PROJECT_DIR "/conf/make/translations.sh";
    struct command_result result =
        command_run(WORDS("sh", script, "zh.po", "view.c", "game.cfg"), &home);
    if (catalogues[_i].complaint == NULL) {
        ck_assert_msg(result.status == 0, "%s%s", result.output, result.errors);
    } else {
        ck_assert_int_eq(result.status, 1);
        ck_assert_ptr_nonnull(strstr(result.output, catalogues[_i].complaint));
        ck_assert_ptr_nonnull(strstr(result.output, catalogues[_i].culprit));
    }
    command_free(&result);
    scratch_remove(&home);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("language");
    tcase_add_test(tests, text_follows_the_current_language);
    tcase_add_test(tests, text_with_no_translation_is_returned_as_it_is);
    tcase_add_test(tests, locale_names_give_their_language);
    tcase_add_loop_test(tests, the_check_names_each_fault, 0, CASE_COUNT(catalogues));
    return suite_of("language", tests);
}
