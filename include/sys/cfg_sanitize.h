/* Makes untrusted text safe for libconfig, and makes all its versions read it alike. No I/O. */
#ifndef SYS_CFG_SANITIZE_H
#define SYS_CFG_SANITIZE_H
#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"

enum {
    CFG_DEPTH_LIMIT = 16,
    CFG_GROUP_LIMIT = 256, /* keys in one group; libconfig takes quadratic time over them */
};

/*
 * Appends the text, line for line, as UTF-8 without comments, trailing commas or leading zeros.
 * Arrays become lists, so that their elements may differ in type. It refuses what libconfig would
 * misread, obey or choke on, and then sets `line`. The time taken is linear.
 */
bool cfg_sanitize(const char *bytes, size_t length, struct buffer *out, int *line,
                  struct error *error);

#endif
