/* The config files as the real programs find them, and the manual pages that describe them. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/buffer.h"
#include "support/command.h"
#include "support/suite.h"
#include "sys/files.h"

#define OWN_FILE "config/cmines/cmines.cfg"
#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789_-"

enum {
    PAGE_LIMIT = 256 * 1024
};

static const char *const programs[] = {CMINES, CTETRIS};

static const struct {
    const char *program;
    const char *page;
} manuals[] = {
    {CMINES, PROJECT_DIR "/man/cmines.6"},   {CMINES, PROJECT_DIR "/man/zh_CN/cmines.6"},
    {CTETRIS, PROJECT_DIR "/man/ctetris.6"}, {CTETRIS, PROJECT_DIR "/man/zh_CN/ctetris.6"},
    {CARCADE, PROJECT_DIR "/man/carcade.6"}, {CARCADE, PROJECT_DIR "/man/zh_CN/carcade.6"},
};

static void expect(const char *const *words, const struct scratch_path *home, int status,
                   const char *text)
{
    struct command_result result = command_run(words, home);
    ck_assert_int_eq(result.status, status);
    ck_assert_msg(strstr(result.output, text) != NULL || strstr(result.errors, text) != NULL,
                  "no \"%s\" in %.1000s%.1000s", text, result.output, result.errors);
    command_free(&result);
}

START_TEST(a_broken_file_stops_all_but_help)
{
    const struct scratch_path home = scratch_create();
    scratch_write(&home, OWN_FILE, "\nsound = 7;");
    expect(WORDS(CMINES, "--check-config"), &home, 1, "cmines.cfg:2: sound:");
    expect(WORDS(CMINES), &home, 1, "cmines.cfg:2: sound:");
    expect(WORDS(CMINES, "--help"), &home, 0, "Usage");
    scratch_write(&home, "other", "suond = true;");
    expect(WORDS(CMINES, "--check-config", "--config", "other"), &home, 0, "\"sound\"?");
    ck_assert_int_eq(mkfifo(scratch_join(&home, "pipe").text, S_IRWXU), 0);
    expect(WORDS(CMINES, "--check-config", "--config", "pipe"), &home, 1, "FIFO");
    expect(WORDS(CMINES, "--check-config", "--config", "."), &home, 1, "directory");
    scratch_remove(&home);
}
END_TEST

START_TEST(the_layers_lie_in_order)
{
    const struct scratch_path home = scratch_create();
    scratch_write(&home, "b/cmines/cmines.cfg",
                  "name = \"b\"; theme = \"contrast\"; sound = true;");
    scratch_write(&home, "a/cmines/cmines.cfg", "name = \"a\"; theme = \"dark\";");
    scratch_write(&home, OWN_FILE, "name = \"own\";");
    struct buffer folders = {0};
    buffer_printf(&folders, "XDG_CONFIG_DIRS=%s/a:%s/b", home.text, home.text);
    const char *const *words =
        WORDS("/usr/bin/env", buffer_text(&folders), CMINES, "--ascii", "--print-config");
    expect(words, &home, 0, "\nname = \"own\";");
    expect(words, &home, 0, "theme = \"dark\";");
    expect(words, &home, 0, "sound = true;");
    expect(words, &home, 0, "ascii = true;");
    buffer_free(&folders);
    scratch_remove(&home);
}
END_TEST

/* The page without its font changes and backslashes. */
static char *read_page(const char *path)
{
    struct buffer source = {0};
    struct buffer plain = {0};
    struct error error;
    ck_assert_msg(file_read(path, PAGE_LIMIT, &source, &error), "%s", error.message);
    for (const char *at = buffer_text(&source); *at != '\0'; at++) {
        if (strncmp(at, "\\f", strlen("\\f")) == 0) {
            at += strlen("\\f");
        } else if (*at != '\\') {
            buffer_add_char(&plain, *at);
        }
    }
    buffer_free(&source);
    return buffer_take(&plain);
}

static bool has_word(const char *text, const char *word)
{
    for (const char *at = text; (at = strstr(at, word)) != NULL; at++) {
        const bool starts = at == text || strchr(NAME_LETTERS, at[-1]) == NULL;
        if (starts && strspn(at, NAME_LETTERS) == strlen(word)) {
            return true;
        }
    }
    return false;
}

/* Gathers the word that follows each `lead` and any blanks, if it begins with `start`. */
static void gather(const char *text, const char *lead, const char *start, struct buffer *words)
{
    while ((text = strstr(text, lead)) != NULL) {
        text += strlen(lead);
        text += strspn(text, " ");
        if (strncmp(text, start, strlen(start)) == 0) {
            buffer_printf(words, "%.*s ", (int)strspn(text, NAME_LETTERS), text);
        }
    }
}

static void expect_all_in(const struct buffer *words, const char *text, const char *place)
{
    ck_assert_uint_gt(words->length, 0);
    char *copy = strdup(buffer_text(words));
    for (const char *word = strtok(copy, " "); word != NULL; word = strtok(NULL, " ")) {
        ck_assert_msg(has_word(text, word), "%s lacks %s", place, word);
    }
    free(copy);
}

START_TEST(help_and_manual_list_the_same_options)
{
    struct command_result help = command_run(WORDS(manuals[_i].program, "--help"), NULL);
    char *page = read_page(manuals[_i].page);
    struct buffer in_help = {0};
    struct buffer in_page = {0};
    gather(help.output, "\n", "--", &in_help);
    gather(page, ".TP\n.B", "--", &in_page);
    gather(page, ".TP\n.BI", "--", &in_page);
    gather(page, ".TP\n.BR", "--", &in_page);
    expect_all_in(&in_help, buffer_text(&in_page), manuals[_i].page);
    expect_all_in(&in_page, buffer_text(&in_help), "--help");
    buffer_free(&in_help);
    buffer_free(&in_page);
    free(page);
    command_free(&help);
}
END_TEST

START_TEST(the_manual_names_every_config_key)
{
    struct command_result printed = command_run(WORDS(programs[_i], "--print-config"), NULL);
    char *page = read_page(PROJECT_DIR "/man/cmines.cfg.5");
    struct buffer keys = {0};
    gather(printed.output, "\n", "", &keys);
    expect_all_in(&keys, page, "cmines.cfg.5");
    buffer_free(&keys);
    free(page);
    command_free(&printed);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("config");
    tcase_add_test(tests, a_broken_file_stops_all_but_help);
    tcase_add_test(tests, the_layers_lie_in_order);
    tcase_add_loop_test(tests, help_and_manual_list_the_same_options, 0, CASE_COUNT(manuals));
    tcase_add_loop_test(tests, the_manual_names_every_config_key, 0, CASE_COUNT(programs));
    return suite_of("config", tests);
}
