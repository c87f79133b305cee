/* JavaScript's escape(), in which a fumen holds its comments: %XX is Latin-1, %uXXXX is UTF-16. */
#ifndef TETRIS_FORMATS_ESCAPE_H
#define TETRIS_FORMATS_ESCAPE_H
#include <stddef.h>

#include "base/buffer.h"

/* Appends UTF-8 `text`, escaped. It stops before a character that takes `out` past `limit`. */
void escape_encode(const char *text, size_t limit, struct buffer *out);
/* Appends UTF-8. A stray % stands for itself; NUL or half a pair becomes UNICODE_REPLACEMENT. */
void escape_decode(const char *text, struct buffer *out);

#endif
