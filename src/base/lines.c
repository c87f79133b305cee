#include "base/lines.h"

#include <string.h>

#include "base/utf8.h"

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t' || byte == '\r';
}

struct lines lines_start(const char *bytes, size_t length)
{
    const size_t mark = strlen(UTF8_BYTE_ORDER_MARK);
    const bool marked = length >= mark && memcmp(bytes, UTF8_BYTE_ORDER_MARK, mark) == 0;
    return (struct lines){.next = marked ? bytes + mark : bytes, .end = bytes + length};
}

char *lines_next(struct lines *lines)
{
    const char *start = lines->next;
    if (start == lines->end) {
        return NULL;
    }
    const char *newline = memchr(start, '\n', (size_t)(lines->end - start));
    const char *stop = newline != NULL ? newline : lines->end;
    lines->next = newline != NULL ? newline + 1 : lines->end;
    lines->terminated = newline != NULL;
    lines->number++;

    while (start < stop && is_blank(*start)) {
        start++;
    }
    while (start < stop && is_blank(stop[-1])) {
        stop--;
    }
    buffer_truncate(&lines->line, 0);
    buffer_append(&lines->line, start, (size_t)(stop - start));
    for (size_t i = 0; i < lines->line.length; i++) {
        if (lines->line.bytes[i] == '\0') {
            lines->line.bytes[i] = '?';
        }
    }
    return lines->line.bytes;
}

void lines_free(struct lines *lines)
{
    buffer_free(&lines->line);
}

char *word_next(char **text)
{
    char *at = *text;
    while (is_blank(*at)) {
        at++;
    }
    char *word = at;
    while (*at != '\0' && !is_blank(*at)) {
        at++;
    }
    while (is_blank(*at)) {
        *at++ = '\0';
    }
    *text = at;
    return word;
}
