/* The main() of every test program. Check's CK_RUN_CASE, CK_VERBOSITY and CK_FORK apply. */
#include "support/suite.h"

#include <stdlib.h>

/* The time-out is there to end a hang, so it leaves room for sanitizers on a busy machine. */
#define TIMEOUT_SECONDS "60"

int main(void)
{
    setenv("CK_DEFAULT_TIMEOUT", TIMEOUT_SECONDS, 0);

    SRunner *runner = srunner_create(test_suite());
    srunner_run_all(runner, CK_ENV);
    int run = srunner_ntests_run(runner);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return run > 0 && failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
