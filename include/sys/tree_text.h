/* Makes untrusted text safe for libconfig, and makes all its versions read it alike. No I/O. */
#ifndef SYS_TREE_TEXT_H
#define SYS_TREE_TEXT_H
#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/error.h"

enum {
    TREE_DEPTH_LIMIT = 16,
    TREE_GROUP_LIMIT = 256, /* keys in one group; libconfig takes quadratic time over them */
};

/*
 * Appends the text, line for line, as UTF-8 without comments, trailing commas or leading zeros.
 * Arrays become lists, so that their elements may differ in type. It refuses what libconfig would
 * misread, obey or choke on, and then sets `line`. The time taken is linear.
 */
bool tree_text_prepare(const char *bytes, size_t length, struct buffer *out, int *line,
                       struct error *error);

#endif
