#include "base/encoding.h"

#include <errno.h>
#include <iconv.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"

#define UTF16 "UTF-16"

enum {
    UTF16_UNIT_SIZE = 2,
    BYTE_ORDER_MARK = 0xFEFF,
    CHUNK_SIZE = 4096,
};

/* Converts until the bytes end or are malformed, and returns how many are left. */
static size_t convert(iconv_t converter, char *bytes, size_t length, struct buffer *out)
{
    for (bool full = true; full;) {
        char chunk[CHUNK_SIZE];
        char *end = chunk;
        size_t room = sizeof chunk;
        full = iconv(converter, &bytes, &length, &end, &room) == (size_t)-1 && errno == E2BIG;
        buffer_append(out, chunk, sizeof chunk - room);
    }
    return length;
}

bool encoding_to_utf8(const char *encoding, const char *bytes, size_t length, struct buffer *out)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (converter == (iconv_t)-1) {
        utf8_append(out, UNICODE_REPLACEMENT);
        return false;
    }
    const size_t unit = strncmp(encoding, UTF16, strlen(UTF16)) == 0 ? UTF16_UNIT_SIZE : 1;
    char *copy = COPY_ARRAY(char, bytes, length); /* iconv takes no const */
    size_t left = convert(converter, copy, length, out);
    const bool well_formed = left == 0;
    while (left > 0) {
        utf8_append(out, UNICODE_REPLACEMENT);
        left -= left < unit ? left : unit;
        left = convert(converter, copy + length - left, left, out);
    }
    free(copy);
    iconv_close(converter);
    return well_formed;
}

static uint16_t unit_of(char high, char low)
{
    return (uint16_t)((unsigned char)high << CHAR_BIT | (unsigned char)low);
}

/* Without a mark, an ASCII first character gives the byte order away. */
static bool starts_utf16(uint16_t first, size_t length)
{
    return first == BYTE_ORDER_MARK ||
           (first > 0 && first < ASCII_LIMIT && length % UTF16_UNIT_SIZE == 0);
}

/* NULL for UTF-8, which needs no converting. */
static const char *encoding_of(const char *bytes, size_t length)
{
    if (length < UTF16_UNIT_SIZE) {
        return NULL;
    }
    if (starts_utf16(unit_of(bytes[0], bytes[1]), length)) {
        return UTF16 "BE";
    }
    return starts_utf16(unit_of(bytes[1], bytes[0]), length) ? UTF16 "LE" : NULL;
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
    const char *encoding = encoding_of(bytes, length);
    if (encoding == NULL) {
        append_lines(bytes, length, out);
        return;
    }
    /* A shell's `echo >>` adds a lone newline byte. */
    if (length % UTF16_UNIT_SIZE != 0 && bytes[length - 1] == '\n') {
        length--;
    }
    struct buffer decoded = {0};
    encoding_to_utf8(encoding, bytes, length, &decoded);
    append_lines(buffer_text(&decoded), decoded.length, out);
    buffer_free(&decoded);
}

size_t encoding_utf16_units(uint32_t code, uint16_t units[UTF16_MAX_UNITS])
{
    if (code <= UINT16_MAX) {
        units[0] = (uint16_t)code;
        return 1;
    }
    iconv_t converter = iconv_open(UTF16 "BE", "UTF-8");
    if (converter == (iconv_t)-1) {
        units[0] = UNICODE_REPLACEMENT;
        return 1;
    }
    struct buffer text = {0};
    struct buffer pair = {0};
    utf8_append(&text, code);
    convert(converter, text.bytes, text.length, &pair);
    const size_t count = pair.length / UTF16_UNIT_SIZE;
    for (size_t i = 0; i < count; i++) {
        const char *unit = pair.bytes + i * UTF16_UNIT_SIZE;
        units[i] = unit_of(unit[0], unit[1]);
    }
    buffer_free(&pair);
    buffer_free(&text);
    iconv_close(converter);
    return count;
}
