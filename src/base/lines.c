#include "base/lines.h"

#include <string.h>
#include <wchar.h>

#include "base/utf8.h"

#define SPACES L" \t\u00A0\u3000"
#define BREAKS L"\n\r\f\v\u00AD\u200B\u2028\u2060\uFEFF"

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

char *lines_next_filled(struct lines *lines)
{
    char *line = lines_next(lines);
    while (line != NULL && *line == '\0') {
        line = lines_next(lines);
    }
    return line;
}

void lines_free(struct lines *lines)
{
    buffer_free(&lines->line);
}

bool lines_are_text(const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        const unsigned char byte = (unsigned char)bytes[i];
        if (byte < ' ' && (byte < '\t' || byte > '\r')) {
            return false;
        }
    }
    return true;
}

struct gap lines_gap(const char *bytes, size_t length)
{
    struct gap gap = {0};
    for (;;) {
        uint32_t code = 0;
        const size_t size = utf8_decode(bytes + gap.length, length - gap.length, &code);
        if (size == 0 || code == 0) {
            return gap;
        }
        if (wcschr(BREAKS, (wchar_t)code) != NULL) {
            gap.wraps = true;
        } else if (wcschr(SPACES, (wchar_t)code) == NULL && !(code == '>' && gap.wraps)) {
            return gap;
        }
        gap.length += size;
    }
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
