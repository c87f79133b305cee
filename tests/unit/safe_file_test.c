/* What a replaced file keeps. */
#include <sys/stat.h>

#include "support/scratch.h"
#include "support/suite.h"
#include "sys/safe_file.h"

static const mode_t modes[] = {S_IRUSR | S_IWUSR, S_IRUSR | S_IWUSR | S_IRGRP | S_IWGRP};

START_TEST(a_replaced_file_keeps_its_permissions)
{
    const struct scratch_path folder = scratch_create();
    const struct scratch_path file = scratch_write(&folder, "file", "older");
    struct error error;
    struct stat status;
    ck_assert_int_eq(chmod(file.text, modes[_i]), 0);
    ck_assert(file_replace(file.text, "new", 3, &error));
    ck_assert_int_eq(stat(file.text, &status), 0);
    ck_assert_int_eq(status.st_size, 3);
    ck_assert_uint_eq(status.st_mode & (S_IRWXU | S_IRWXG | S_IRWXO), modes[_i]);
    scratch_remove(&folder);
}
END_TEST

Suite *test_suite(void)
{
    TCase *tests = tcase_create("safe file");
    tcase_add_loop_test(tests, a_replaced_file_keeps_its_permissions, 0, CASE_COUNT(modes));
    return suite_of("safe file", tests);
}
