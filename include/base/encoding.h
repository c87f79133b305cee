/* Text files as editors save them. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H
#include <stddef.h>

#include "base/buffer.h"

/*
 * Appends UTF-8 or UTF-16 text as UTF-8, with no byte order mark and with LF for each CRLF or CR.
 * Malformed UTF-16 becomes UNICODE_REPLACEMENT; malformed UTF-8 and NUL bytes pass through.
 */
void encoding_normalise(const char *bytes, size_t length, struct buffer *out);

#endif
