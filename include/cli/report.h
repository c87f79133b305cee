/* Named figures, written either as one line for people or as one JSON object. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include "base/buffer.h"
#include "base/json.h"

struct report {
    bool as_json;
    struct json json;
    struct buffer line;
};

struct report report_start(bool as_json);
/* `text` may be untrusted. */
void report_text(struct report *report, const char *key, const char *text);
void report_integer(struct report *report, const char *key, int64_t value);
void report_real(struct report *report, const char *key, double value, int decimals);
/* Writes the report to `out`, unless that is NULL, and frees it. */
void report_finish(struct report *report, FILE *out);

#endif
