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
/* The same for the next line that is not blank. */
char *lines_next_filled(struct lines *lines);
void lines_free(struct lines *lines);

/* Whether the bytes hold no control character, other than those of white space. */
bool lines_are_text(const char *bytes, size_t length);

/* What may interrupt a long word that has been through a mail, a chat or a web page. */
struct gap {
    size_t length; /* in bytes; 0 if there is none */
    bool wraps;    /* it has a line break or an invisible character, and not only spaces */
};

/* Measures the white space that the bytes start with, and the '>' that quotes a line in it. */
struct gap lines_gap(const char *bytes, size_t length);

/* Cuts the first blank-separated word off *text. Returns "" when there are no more. */
char *word_next(char **text);

#endif
