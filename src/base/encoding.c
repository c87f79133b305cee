#include "base/encoding.h"

#include <limits.h>
#include <stdbool.h>
#include <string.h>

#include "base/utf16.h"
#include "base/utf8.h"

enum {
    UNIT_SIZE = 2,
    BYTE_ORDER_MARK = 0xFEFF,
};

static uint32_t unit_at(const char *bytes, bool big_endian)
{
    const uint32_t first = (unsigned char)bytes[0];
    const uint32_t second = (unsigned char)bytes[1];
    return big_endian ? first << CHAR_BIT | second : second << CHAR_BIT | first;
}

/* Without a mark, an ASCII first character gives the byte order away. */
static bool is_utf16(const char *bytes, size_t length, bool big_endian)
{
    const uint32_t first = length >= UNIT_SIZE ? unit_at(bytes, big_endian) : 0;
    return first == BYTE_ORDER_MARK ||
           (first > 0 && first < ASCII_LIMIT && length % UNIT_SIZE == 0);
}

static void decode_utf16(const char *bytes, size_t length, bool big_endian, struct buffer *out)
{
    size_t at = 0;
    while (length - at >= UNIT_SIZE) {
        const uint32_t unit = unit_at(bytes + at, big_endian);
        const size_t after = at + UNIT_SIZE;
        const uint32_t next = length - after >= UNIT_SIZE ? unit_at(bytes + after, big_endian) : 0;
        uint32_t code = 0;
        at += UNIT_SIZE * utf16_decode(unit, next, &code);
        utf8_append(out, code);
    }
    /* A shell's `echo >>` adds a lone newline byte. */
    if (at < length && bytes[at] != '\n') {
        utf8_append(out, UNICODE_REPLACEMENT);
    }
}

static void append_lines(const char *bytes, size_t length, struct buffer *out)
{
    const size_t mark = strlen(UTF8_BYTE_ORDER_MARK);
    const bool marked = length >= mark && memcmp(bytes, UTF8_BYTE_ORDER_MARK, mark) == 0;
    size_t at = marked ? mark : 0;
    while (at < length) {
        const char *carriage = memchr(bytes + at, '\r', length - at);
        const size_t end = carriage != NULL ? (size_t)(carriage - bytes) : length;
        buffer_append(out, bytes + at, end - at);
        at = end + 1;
        if (carriage != NULL && (at == length || bytes[at] != '\n')) {
            buffer_add_char(out, '\n');
        }
    }
}

void encoding_normalise(const char *bytes, size_t length, struct buffer *out)
{
    const bool big_endian = is_utf16(bytes, length, true);
    if (!big_endian && !is_utf16(bytes, length, false)) {
        append_lines(bytes, length, out);
        return;
    }
    struct buffer decoded = {0};
    decode_utf16(bytes, length, big_endian, &decoded);
    append_lines(buffer_text(&decoded), decoded.length, out);
    buffer_free(&decoded);
}
