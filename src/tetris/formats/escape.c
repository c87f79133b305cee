#include "tetris/formats/escape.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>

#include "base/encoding.h"
#include "base/number.h"
#include "base/utf8.h"

enum {
    HEX_BASE = 16,
    LATIN_DIGITS = 2,
    UNIT_DIGITS = 4,
    LATIN_LIMIT = 0x100,
};

static void encode_character(uint32_t code, struct buffer *out)
{
    if (code < ASCII_LIMIT && (isalnum((int)code) || strchr("@*_+-./", (int)code) != NULL)) {
        buffer_add_char(out, (char)code);
    } else if (code < LATIN_LIMIT) {
        buffer_printf(out, "%%%02X", (unsigned)code);
    } else {
        uint16_t units[UTF16_MAX_UNITS];
        const size_t count = encoding_utf16_units(code, units);
        for (size_t i = 0; i < count; i++) {
            buffer_printf(out, "%%u%04X", (unsigned)units[i]);
        }
    }
}

void escape_encode(const char *text, size_t limit, struct buffer *out)
{
    for (uint32_t code = 0; (code = utf8_next(&text)) != 0;) {
        const size_t before = out->length;
        encode_character(code, out);
        if (out->length > limit) {
            buffer_truncate(out, before);
            return;
        }
    }
}

/*
 * Reads `prefix` and that many hexadecimal digits, and steps past them only if all are there. A NUL
 * would end the string, so it reads as UNICODE_REPLACEMENT.
 */
static bool scan_escape(const char **text, const char *prefix, int digits, uint32_t *unit)
{
    if (strncmp(*text, prefix, strlen(prefix)) != 0) {
        return false;
    }
    const char *next = *text + strlen(prefix);
    uint32_t value = 0;
    for (int i = 0; i < digits; i++) {
        const int digit = number_hex_digit(*next++);
        if (digit < 0) {
            return false;
        }
        value = value * HEX_BASE + (uint32_t)digit;
    }
    *unit = value != 0 ? value : UNICODE_REPLACEMENT;
    *text = next;
    return true;
}

/* Takes every %uXXXX in a row, since a character may need two. False if there is none. */
static bool decode_units(const char **text, struct buffer *out)
{
    struct buffer units = {0};
    for (uint32_t unit = 0; scan_escape(text, "%u", UNIT_DIGITS, &unit);) {
        buffer_add_char(&units, (char)(unit >> CHAR_BIT));
        buffer_add_char(&units, (char)(unit & UCHAR_MAX));
    }
    if (units.length == 0) {
        return false;
    }
    encoding_to_utf8("UTF-16BE", units.bytes, units.length, out);
    buffer_free(&units);
    return true;
}

void escape_decode(const char *text, struct buffer *out)
{
    while (*text != '\0') {
        uint32_t code = 0;
        if (scan_escape(&text, "%", LATIN_DIGITS, &code)) {
            utf8_append(out, code);
        } else if (!decode_units(&text, out)) {
            utf8_append(out, (unsigned char)*text++);
        }
    }
}
