#include "ui/text.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>
#include <wchar.h>

#include "base/number.h"
#include "base/utf8.h"

int character_width(uint32_t code)
{
    if (code < ASCII_LIMIT || !unicode_is_safe(code)) {
        return 1;
    }
    const int width = wcwidth((wchar_t)code);
    return width < 0 ? 1 : width;
}

int text_span_width(const char *text, size_t length)
{
    int width = 0;
    for (const char *end = text + length; text < end && *text != '\0';) {
        width += character_width(utf8_next(&text));
    }
    return width;
}

int text_width(const char *text)
{
    return text_span_width(text, strlen(text));
}

size_t text_fit(const char *text, int columns)
{
    const char *end = text;
    while (*end != '\0') {
        const char *next = end;
        columns -= character_width(utf8_next(&next));
        if (columns < 0) {
            break;
        }
        end = next;
    }
    return (size_t)(end - text);
}

/* Chinese punctuation that closes a phrase never starts a line. */
static bool may_start_line(uint32_t code)
{
    return wcschr(L"，。、；：！？）》」”", (wchar_t)code) == NULL;
}

/* The last place in the first `limit` bytes where a line may end; `limit` if there is none. */
static size_t last_break(const char *text, size_t limit)
{
    size_t found = limit;
    bool after_wide = false;
    for (const char *at = text; *at != '\0' && at <= text + limit;) {
        const size_t offset = (size_t)(at - text);
        const uint32_t code = utf8_next(&at);
        const bool wide = character_width(code) > 1;
        if (offset > 0 && (code == ' ' || ((wide || after_wide) && may_start_line(code)))) {
            found = offset;
        }
        after_wide = wide;
    }
    return found;
}

size_t text_wrap(const char **text, int columns)
{
    const char *start = *text;
    const size_t paragraph = strcspn(start, "\n");
    const size_t fitting = text_fit(start, columns);
    if (paragraph <= fitting) {
        *text += paragraph + (start[paragraph] == '\n');
        return paragraph;
    }
    const size_t length = last_break(start, fitting);
    *text += length;
    if (length == 0) {
        utf8_next(text); /* too narrow for even one character, but the caller must get on */
    }
    *text += strspn(*text, " ");
    return length;
}

int text_wrapped_height(const char *text, int columns)
{
    int height = 0;
    for (; *text != '\0'; height++) {
        text_wrap(&text, columns);
    }
    return height;
}

#define DOTS "..."

void text_abridge(const char *text, int columns, struct buffer *out)
{
    const char *dots = text_width(text) > columns ? DOTS : "";
    buffer_append(out, text, text_fit(text, max_int(columns - text_width(dots), 0)));
    buffer_add(out, dots);
}

void text_fit_name(const char *name, int columns, struct buffer *out)
{
    const char *number = name + strlen(name);
    while (text_width(name) > columns && number > name && isdigit((unsigned char)number[-1]) &&
           text_width(number) < columns / 2) {
        number--;
    }
    buffer_append(out, name, text_fit(name, columns - text_width(number)));
    buffer_add(out, number);
}
