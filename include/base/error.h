/* Why something failed, as one line for a person. The line is always safe to print. */
#ifndef BASE_ERROR_H
#define BASE_ERROR_H

#include <stdbool.h>

#include "base/printf_like.h"

enum {
    ERROR_SIZE = 512
};

struct error {
    char message[ERROR_SIZE];
};

/* Both return false, so that a failing function can end with `return error_set(...)`. */
bool error_set(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);
/* Puts context and a colon in front of the message: "FILE: " before "line 3: ...". */
bool error_prefix(struct error *error, const char *format, ...) PRINTF_LIKE(2, 3);
/* Turns "/a/long/path: cause" into "cause (/a/long/path)", for a place that may cut it short. */
void error_lead_with_cause(struct error *error);

#endif
