/* Text in other encodings than UTF-8, which iconv converts, and text files as editors save them. */
#ifndef BASE_ENCODING_H
#define BASE_ENCODING_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"

enum {
    UTF16_MAX_UNITS = 2
};

/*
 * Appends text in the `encoding` that iconv knows by that name, such as "UTF-16LE" or "CP1252", as
 * UTF-8. False if some of it is malformed: each such unit becomes UNICODE_REPLACEMENT, and so does
 * the text as a whole on a system that lacks the encoding.
 */
bool encoding_to_utf8(const char *encoding, const char *bytes, size_t length, struct buffer *out);

/*
 * Appends UTF-8 or UTF-16 text as UTF-8, with no byte order mark and with LF for each CRLF or CR.
 * Malformed UTF-16 becomes UNICODE_REPLACEMENT; malformed UTF-8 and NUL bytes pass through.
 */
void encoding_normalise(const char *bytes, size_t length, struct buffer *out);

/* Writes the UTF-16 units of one character, as JavaScript's escapes need, and returns how many. */
size_t encoding_utf16_units(uint32_t code, uint16_t units[UTF16_MAX_UNITS]);

#endif
