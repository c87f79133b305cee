/* Text in which to look for an ID or a link, with the wrapping and a browser's escapes undone. */
#ifndef MINES_FORMATS_PASTED_H
#define MINES_FORMATS_PASTED_H
#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"

struct pasted {
    char *text;    /* the lines joined, with one space for each other gap */
    bool *wrapped; /* for each byte, whether a line break came before it */
};

struct pasted pasted_make(const char *text);
void pasted_free(struct pasted *pasted);

/* Whether a line starts at `at`, which points into pasted->text. */
bool pasted_starts_line(const struct pasted *pasted, const char *at);
/*
 * Appends the letters and digits at `at`. While `out` is shorter than `needed`, it goes on with the
 * next line or word, if that is all digits of `base` and fits.
 */
void pasted_take_digits(const struct pasted *pasted, const char *at, int base, size_t needed,
                        struct buffer *out);
/* The value of a digit from 0-9 and a-z in either case, or INT_MAX. */
int pasted_digit(char digit);

#endif
