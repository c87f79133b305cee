#include "base/utf8.h"

#include <assert.h>
#include <string.h>

#include "base/memory.h"

enum {
    TAIL_MASK = 0xC0,
    TAIL_MARK = 0x80,
    TAIL_PAYLOAD = 0x3F,
    TAIL_BITS = 6
};
enum {
    FIRST_SURROGATE = 0xD800,
    LAST_SURROGATE = 0xDFFF
};

/* The four lengths of a sequence: how its first byte looks and the least code that needs it. */
static const struct form {
    unsigned char mask;
    unsigned char mark;
    uint32_t least;
} forms[UTF8_MAX_BYTES] = {
    {0x80, 0x00, 0},
    {0xE0, 0xC0, 0x80},
    {0xF0, 0xE0, 0x800},
    {0xF8, 0xF0, 0x10000},
};

static const struct range {
    uint32_t first;
    uint32_t last;
} unsafe_ranges[] = {
    {0x0000, 0x001F},   /* C0 controls */
    {0x007F, 0x009F},   /* DEL and C1 controls */
    {0x061C, 0x061C},   /* the Arabic direction mark */
    {0x200B, 0x200B},   /* zero-width space; the two joiners after it belong to names and emoji */
    {0x200E, 0x200F},   /* direction marks */
    {0x2028, 0x202E},   /* line separators and direction overrides */
    {0x2060, 0x206F},   /* invisible operators and direction isolates */
    {0xD800, 0xDFFF},   /* surrogates */
    {0xFE00, 0xFE0D},   /* variation selectors, but for the two of emoji */
    {0xFEFF, 0xFEFF},   /* byte order mark */
    {0xFFF9, 0xFFFF},   /* annotations, the replacement character and non-characters */
    {0xE0000, 0xE001F}, /* language tags; the tags after them spell the flags of regions */
    {0xE0080, 0xE0FFF}, /* more variation selectors */
};

static bool is_tail(char byte)
{
    return ((unsigned char)byte & TAIL_MASK) == TAIL_MARK;
}

size_t utf8_decode(const char *bytes, size_t length, uint32_t *code)
{
    *code = UNICODE_REPLACEMENT;
    if (length == 0) {
        return 0;
    }
    const unsigned char lead = (unsigned char)bytes[0];
    size_t tails = 0;
    while ((lead & forms[tails].mask) != forms[tails].mark) {
        if (++tails == UTF8_MAX_BYTES) {
            return 1;
        }
    }
    uint32_t value = lead & ~(uint32_t)forms[tails].mask;
    for (size_t i = 1; i <= tails; i++) {
        if (i == length) {
            return 0;
        }
        if (!is_tail(bytes[i])) {
            return 1;
        }
        value = value << TAIL_BITS | ((unsigned char)bytes[i] & TAIL_PAYLOAD);
    }
    if (value < forms[tails].least || value >= UNICODE_LIMIT ||
        (value >= FIRST_SURROGATE && value <= LAST_SURROGATE)) {
        return 1;
    }
    *code = value;
    return tails + 1;
}

size_t utf8_previous(const char *text, size_t offset)
{
    while (offset > 0) {
        offset--;
        if (!is_tail(text[offset])) {
            break;
        }
    }
    return offset;
}

/* Writes one character with no NUL and returns its length. */
static size_t utf8_encode(uint32_t code, char bytes[UTF8_MAX_BYTES])
{
    assert(code < UNICODE_LIMIT);
    size_t tails = UTF8_MAX_BYTES - 1;
    while (code < forms[tails].least) {
        tails--;
    }
    for (size_t i = tails; i > 0; i--) {
        bytes[i] = (char)(TAIL_MARK | (code & TAIL_PAYLOAD));
        code >>= TAIL_BITS;
    }
    bytes[0] = (char)(forms[tails].mark | code);
    return tails + 1;
}

void utf8_append(struct buffer *buffer, uint32_t code)
{
    char bytes[UTF8_MAX_BYTES];
    const size_t length = utf8_encode(code, bytes);
    buffer_append(buffer, bytes, length);
}

bool unicode_is_safe(uint32_t code)
{
    for (size_t i = 0; i < COUNT_OF(unsafe_ranges) && code >= unsafe_ranges[i].first; i++) {
        if (code <= unsafe_ranges[i].last) {
            return false;
        }
    }
    return code < UNICODE_LIMIT;
}

void utf8_clean(char *out, size_t size, const char *text)
{
    assert(size > 0);
    size_t used = 0;
    for (uint32_t code = utf8_next(&text); code != 0; code = utf8_next(&text)) {
        char bytes[UTF8_MAX_BYTES];
        const size_t length = utf8_encode(unicode_is_safe(code) ? code : '?', bytes);
        if (used + length >= size) {
            break;
        }
        memcpy(out + used, bytes, length);
        used += length;
    }
    out[used] = '\0';
}

void utf8_vformat(char *out, size_t size, const char *format, va_list arguments)
{
    struct buffer text = {0};
    buffer_vprintf(&text, format, arguments);
    utf8_clean(out, size, buffer_text(&text));
    buffer_free(&text);
}
