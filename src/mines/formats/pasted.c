#include "mines/formats/pasted.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/lines.h"
#include "base/memory.h"

enum {
    DECIMAL_BASE = 10,
    HEX_BASE = 16
};

int pasted_digit(char digit)
{
    static const char digits[] = "0123456789abcdefghijklmnopqrstuvwxyz";
    const char *found = digit > 0 ? strchr(digits, tolower((unsigned char)digit)) : NULL;
    return found != NULL ? (int)(found - digits) : INT_MAX;
}

static void join_lines(struct pasted *pasted, const char *text, size_t length)
{
    size_t out = 0;
    for (size_t in = 0; in < length;) {
        const struct gap gap = lines_gap(text + in, length - in);
        if (gap.length == 0) {
            pasted->text[out++] = text[in++];
        } else if (gap.wraps) {
            pasted->wrapped[out] = true;
        } else {
            pasted->text[out++] = ' ';
        }
        in += gap.length;
    }
}

/* The byte that an escape such as %3A stands for, or 0 if there is none here. */
static char escaped_byte(const char *text)
{
    if (text[0] != '%' || pasted_digit(text[1]) >= HEX_BASE || pasted_digit(text[2]) >= HEX_BASE) {
        return '\0';
    }
    return (char)(pasted_digit(text[1]) * HEX_BASE + pasted_digit(text[2]));
}

static void undo_escapes(struct pasted *pasted)
{
    size_t out = 0;
    for (size_t in = 0; pasted->text[in] != '\0'; out++) {
        const char escaped = escaped_byte(pasted->text + in);
        pasted->wrapped[out] = pasted->wrapped[in];
        if (escaped != '\0') {
            pasted->text[out] = escaped;
            in += strlen("%00");
        } else {
            pasted->text[out] = pasted->text[in++];
        }
    }
    pasted->text[out] = '\0';
}

struct pasted pasted_make(const char *text)
{
    const size_t length = strlen(text);
    struct pasted pasted = {NEW_ARRAY(char, length + 1), NEW_ARRAY(bool, length + 1)};
    join_lines(&pasted, text, length);
    undo_escapes(&pasted);
    return pasted;
}

void pasted_free(struct pasted *pasted)
{
    free(pasted->text);
    free(pasted->wrapped);
    *pasted = (struct pasted){0};
}

bool pasted_starts_line(const struct pasted *pasted, const char *at)
{
    return at == pasted->text || pasted->wrapped[at - pasted->text];
}

/* How many digits of `base` there are at `at`, on its line. */
static size_t run_length(const struct pasted *pasted, const char *at, int base)
{
    size_t length = 0;
    while (pasted_digit(at[length]) < base &&
           (length == 0 || !pasted_starts_line(pasted, at + length))) {
        length++;
    }
    return length;
}

/* "a" and "bad" are digits too, but before or after a space they are more likely words. */
static bool is_prose(const char *word, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (pasted_digit(word[i]) < DECIMAL_BASE) {
            return false;
        }
    }
    return word[-1] == ' ' || word[length] == ' ';
}

void pasted_take_digits(const struct pasted *pasted, const char *at, int base, size_t needed,
                        struct buffer *out)
{
    size_t length = run_length(pasted, at, INT_MAX);
    do {
        buffer_append(out, at, length);
        at += length + (at[length] == ' ');
        length = run_length(pasted, at, INT_MAX);
    } while (length > 0 && out->length + length <= needed &&
             run_length(pasted, at, base) == length && !is_prose(at, length));
}
