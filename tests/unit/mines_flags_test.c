#include <string.h>

#include "base/memory.h"
#include "mines/cli/flags.h"
#include "mines/spec.h"
#include "store/config_reader.h"
#include "support/suite.h"

/* The values are in the order of mines_flags: --level, --size, --mines, --board. */
static const struct {
    const char *values[4];
    const char *complaint;
} refusals[] = {
    {{NULL, "1x9"}, "--size: a field cannot be 1x9"},
    {{NULL, "9x256"}, "--size: a field cannot be 9x256"},
    {{NULL, "9"}, "is not a size"},
    {{NULL, "9x9x9"}, "is not a size"},
    {{NULL, NULL, "0"}, "1 to 80"},
    {{NULL, "3x3", "9"}, "1 to 8"},
    {{NULL, NULL, NULL, "2x2:u0"}, "--board: the layout has no mines"},
    {{NULL, NULL, NULL, "4x1:u8"}, "--board: a field cannot be 4x1"},
    {{NULL, NULL, NULL, "2x2:u"}, "--board: a 2x2 field takes"},
    {{NULL, NULL, "1", "2x2:u8"}, "cannot be combined with"},
    {{"expert", NULL, NULL, "2x2:u8"}, "cannot be combined with"},
};

START_TEST(a_bad_field_is_wrong_usage)
{
    struct arguments arguments = {.flag_count = COUNT_OF(refusals[_i].values)};
    for (size_t i = 0; i < arguments.flag_count; i++) {
        arguments.flags[i] = &mines_cli.flags[i];
        arguments.values[i] = refusals[_i].values[i];
    }
    struct config config;
    config_defaults(&config, &mines_spec);
    struct header setup = preset_header(config_preset(&config, "beginner"), &mines_spec);
    struct error error;
    ck_assert_int_eq(mines_cli.configure(&arguments, &config, &setup, &error), STATUS_USAGE);
    ck_assert_msg(strstr(error.message, refusals[_i].complaint) != NULL, "%s", error.message);
    header_free(&setup);
    config_release(&config);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("refusals");
    tcase_add_loop_test(tests, a_bad_field_is_wrong_usage, 0, COUNT_OF(refusals));
    Suite *suite = suite_create("mines flags");
    suite_add_tcase(suite, tests);
    return suite;
}
