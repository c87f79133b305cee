/* The rules of dependency between the folders, checked against what the build produced: the
 * compiler's list of the headers that each source read, and the symbols each object needs. */
#include <fnmatch.h>
#include <glob.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "support/command.h"
#include "support/suite.h"

/* Patterns are the shell's, with @(one|another) and !(not this). A star matches slashes too. */
#define PURE_SOURCES "src/@(core|*/rules|*/solver|*/bot|*/net|*/formats)/*"
#define NO_IO_SOURCES "@(" PURE_SOURCES "|src/@(base|ui)/*)"

static const struct {
    const char *sources;
    const char *forbidden;
} header_rules[] = {
    {"src/!(mines/*)", "@(include|src)/mines/*"},
    {"src/!(tetris/*)", "@(include|src)/tetris/*"},
    {"src/!(term/*)", "/*/@(curses|ncurses|term).h"},
    {"src/base/*", "include/!(base/*)"},
    {"src/@(core|ui)/*", "include/@(sys|term|store|app)/*"},
    {PURE_SOURCES, "include/@(ui|sys|term|store|app)/*"},
};

/* All that pure code may take from outside the project: memory, strings and arithmetic. */
static const char *const pure_symbols[] = {
    "?(__)@(mem|str|stp)*",
    "@(bcmp|wcschr|wcwidth|iswalnum|SHA1*)",
    "@(malloc|calloc|realloc|free|qsort|qsort_r|bsearch|abort)",
    "?(__)?(v)snprintf?(_chk)",
    "?(__isoc??_)@(sscanf|strto*)",
    "@(tolower|toupper|__ctype_*|__errno_location)",
    "@(?(l|ll|f)abs|ceil|floor|?(l|ll)round|sqrt|pow|exp|log?(2|10|1p)|lgamma|fmin|fmax)?(f|l)",
    "@(ldexp|frexp)?(f|l)",
    /* What the compiler and its instrumentation add. */
    "@(__assert_fail|__stack_chk_*|_GLOBAL_OFFSET_TABLE_|__*[dt]i[234]|__aeabi_*)",
    "__@(asan|ubsan|sanitizer|gcov|llvm|start|stop)_*",
};

static bool matches(const char *pattern, const char *text)
{
    return fnmatch(pattern, text, FNM_EXTMATCH) == 0;
}

/* Every source, as a path from the project's root. */
static glob_t sources;

static const char *source_name(size_t index)
{
    return sources.gl_pathv[index] + strlen(PROJECT_DIR "/");
}

static void find_sources(void)
{
    ck_assert_int_eq(glob(PROJECT_DIR "/src/*/*.c", 0, NULL, &sources), 0);
    glob(PROJECT_DIR "/src/*/*/*.c", GLOB_APPEND, NULL, &sources);
    glob(PROJECT_DIR "/src/*/*/*/*.c", GLOB_APPEND, NULL, &sources);
}

static void forget_sources(void)
{
    globfree(&sources);
}

static void built_path(char path[PATH_MAX], const char *source, char extension)
{
    snprintf(path, PATH_MAX, "%s/%.*s%c", BUILD_DIR, (int)strlen(source) - 1, source, extension);
}

static void assert_reads_none(const char *source, const char *forbidden)
{
    char path[PATH_MAX];
    built_path(path, source, 'd');
    FILE *list = fopen(path, "r");
    ck_assert_msg(list != NULL, "%s is missing", path);
    char header[PATH_MAX];
    while (fscanf(list, "%4095s", header) == 1) {
        /* A path through ".." would get round every pattern. */
        if (matches(forbidden, header) || matches("@(include|src)/*../*", header)) {
            ck_abort_msg("%s must not include %s", source, header);
        }
    }
    fclose(list);
}

START_TEST(folders_include_only_what_they_may)
{
    int checked = 0;
    for (size_t i = 0; i < sources.gl_pathc; i++) {
        if (matches(header_rules[_i].sources, source_name(i))) {
            assert_reads_none(source_name(i), header_rules[_i].forbidden);
            checked++;
        }
    }
    ck_assert_msg(checked > 0, "no source matches %s", header_rules[_i].sources);
}
END_TEST

/* Whether `listing`, from nm -P, has a line for the symbol. */
static bool lists(const char *listing, const char *symbol)
{
    char line_start[PATH_MAX];
    snprintf(line_start, sizeof line_start, "\n%s ", symbol);
    return strstr(listing, line_start) != NULL;
}

static bool is_pure(const char *symbol)
{
    for (int i = 0; i < CASE_COUNT(pure_symbols); i++) {
        if (matches(pure_symbols[i], symbol)) {
            return true;
        }
    }
    return false;
}

/* The project's own symbols pass here, since the rules for headers decide which it can name. */
static void assert_calls_are_pure(const char *source, const char *own_symbols)
{
    char path[PATH_MAX];
    built_path(path, source, 'o');
    struct command_result needed = command_run(WORDS("nm", "-P", "-u", path), NULL);
    ck_assert_msg(needed.status == 0, "%s", needed.errors);
    for (char *line = strtok(needed.output, "\n"); line != NULL; line = strtok(NULL, "\n")) {
        line[strcspn(line, " ")] = '\0';
        ck_assert_msg(lists(own_symbols, line) || is_pure(line), "%s must not use %s", source,
                      line);
    }
    command_free(&needed);
}

START_TEST(rules_call_no_clock_file_rand_or_curses_function)
{
    const char *archive = BUILD_DIR "/libgames.a";
    struct command_result own = command_run(WORDS("nm", "-Pg", "--defined-only", archive), NULL);
    ck_assert_msg(own.status == 0, "%s", own.errors);
    int checked = 0;
    for (size_t i = 0; i < sources.gl_pathc; i++) {
        if (matches(NO_IO_SOURCES, source_name(i))) {
            assert_calls_are_pure(source_name(i), own.output);
            checked++;
        }
    }
    ck_assert_int_gt(checked, 0);
    command_free(&own);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("layering");
    tcase_add_checked_fixture(tests, find_sources, forget_sources);
    tcase_add_loop_test(tests, folders_include_only_what_they_may, 0, CASE_COUNT(header_rules));
    tcase_add_test(tests, rules_call_no_clock_file_rand_or_curses_function);
    return suite_of("layering", tests);
}
