#include "tetris/formats/escape.h"

#include <ctype.h>
#include <string.h>

#include "base/number.h"
#include "base/utf16.h"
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
        uint32_t units[UTF16_MAX_UNITS];
        const size_t count = utf16_encode(code, units);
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

/* Reads `prefix` and that many hexadecimal digits, and steps past them only if all are there. */
static bool scan_escape(const char **text, const char *prefix, int digits, uint32_t *unit)
{
    if (strncmp(*text, prefix, strlen(prefix)) != 0) {
        return false;
    }
    const char *next = *text + strlen(prefix);
    *unit = 0;
    for (int i = 0; i < digits; i++) {
        const int digit = number_hex_digit(*next++);
        if (digit < 0) {
            return false;
        }
        *unit = *unit * HEX_BASE + (uint32_t)digit;
    }
    *text = next;
    return true;
}

static uint32_t next_unit(const char **text)
{
    uint32_t unit = 0;
    if (**text == '\0' || scan_escape(text, "%u", UNIT_DIGITS, &unit) ||
        scan_escape(text, "%", LATIN_DIGITS, &unit)) {
        return unit;
    }
    return (unsigned char)*(*text)++;
}

void escape_decode(const char *text, struct buffer *out)
{
    while (*text != '\0') {
        const uint32_t unit = next_unit(&text);
        const char *after_pair = text;
        uint32_t code = 0;
        if (utf16_decode(unit, next_unit(&after_pair), &code) == UTF16_MAX_UNITS) {
            text = after_pair;
        }
        utf8_append(out, code != 0 ? code : UNICODE_REPLACEMENT);
    }
}
