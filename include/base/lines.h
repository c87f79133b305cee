/* Walks the lines of a text file in memory, however it was saved: with a BOM, LF or CRLF. */
#ifndef BASE_LINES_H
#define BASE_LINES_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"

struct lines {
    const char *next;
    const char *end;
    int number;         /* of the current line, from 1 */
    bool terminated;    /* whether it ended in a newline */
    struct buffer line; /* a copy without surrounding blanks; a NUL in it reads as '?' */
};

/* `bytes` must outlive the walk. */
struct lines lines_start(const char *bytes, size_t length);
/* The next line, which the caller may cut up, or NULL after the last. */
char *lines_next(struct lines *lines);
void lines_free(struct lines *lines);

/* Cuts the first blank-separated word off *text. Returns "" when there are no more. */
char *word_next(char **text);

#endif
