#include "tetris/formats/fumen_reader.h"

#include <string.h>

#include "base/language.h"
#include "base/lines.h"
#include "base/number.h"
#include "base/utf8.h"
#include "tetris/formats/fumen_codes.h"

/* What may follow a fumen with no space before the next word. */
#define CLOSING_MARKS "&#,.;:()[]{}<>|\"'`\\"

enum {
    END = -1,
    HEX_BASE = 16,
    DECIMAL_BASE = 10,
    VERSION_DIGITS = 3,
    PRESENT_VERSION = 115,
    OLD_VERSION = 110,
    OLD_ROWS = 21,
};

static bool is_one_of(int byte, const char *set)
{
    return byte > 0 && strchr(set, byte) != NULL;
}

/* The byte at *offset, or the one that a percent escape there stands for. Steps past it. */
static int next_byte(const struct fumen_reader *reader, size_t *offset)
{
    if (*offset == reader->length) {
        return END;
    }
    const char *here = reader->text + *offset;
    const size_t escape = strlen("%00");
    if (here[0] == '%' && reader->length - *offset >= escape && number_hex_digit(here[1]) >= 0 &&
        number_hex_digit(here[2]) >= 0) {
        *offset += escape;
        return number_hex_digit(here[1]) * HEX_BASE + number_hex_digit(here[2]);
    }
    *offset += 1;
    return (unsigned char)here[0];
}

static size_t character_size(const struct fumen_reader *reader, size_t offset)
{
    uint32_t code = 0;
    const size_t size = utf8_decode(reader->text + offset, reader->length - offset, &code);
    return size > 0 ? size : 1;
}

bool fumen_reader_blame(const struct fumen_reader *reader, size_t offset)
{
    int position = 1;
    for (size_t at = 0; at < offset; at += character_size(reader, at)) {
        position++;
    }
    return error_prefix(reader->error, _("position %d"), position);
}

/* Reads a mark such as "v115@". Its letter only tells a web page which view to open. */
static bool scan_mark(const struct fumen_reader *reader, size_t *offset, int *version)
{
    if (!is_one_of(next_byte(reader, offset), "vmdVMD")) {
        return false;
    }
    *version = 0;
    for (int i = 0; i < VERSION_DIGITS; i++) {
        const int digit = next_byte(reader, offset);
        if (digit < '0' || digit > '9') {
            return false;
        }
        *version = *version * DECIMAL_BASE + (digit - '0');
    }
    return next_byte(reader, offset) == '@';
}

static bool is_known(int version)
{
    return version == PRESENT_VERSION || version == OLD_VERSION;
}

/* Steps past the next mark of a version that we read. */
static bool find_mark(const struct fumen_reader *reader, size_t *offset, int *version)
{
    for (size_t mark = *offset; mark < reader->length; mark++) {
        *offset = mark;
        if (scan_mark(reader, offset, version) && is_known(*version)) {
            return true;
        }
    }
    return false;
}

static bool refuse_marks(const struct fumen_reader *reader)
{
    for (size_t mark = 0; mark < reader->length; mark++) {
        int version = 0;
        if (scan_mark(reader, &(size_t){mark}, &version)) {
            error_set(reader->error, _("unknown version %d; only v115 and v110 can be read"),
                      version);
            return fumen_reader_blame(reader, mark);
        }
    }
    error_set(reader->error, _("expected a version mark such as v115@"));
    return fumen_reader_blame(reader, 0);
}

bool fumen_reader_open(struct fumen_reader *reader, const char *text, size_t length,
                       struct error *error)
{
    *reader = (struct fumen_reader){.text = text, .length = length, .error = error};
    if (length > FUMEN_SIZE_LIMIT) {
        error_set(error, _("the text is longer than %d bytes"), FUMEN_SIZE_LIMIT);
        return fumen_reader_blame(reader, FUMEN_SIZE_LIMIT);
    }
    int version = 0;
    if (!find_mark(reader, &reader->at, &version)) {
        return refuse_marks(reader);
    }
    reader->rows = version == OLD_VERSION ? OLD_ROWS : FUMEN_ROWS;
    return true;
}

bool fumen_reader_has_another(const struct fumen_reader *reader)
{
    return find_mark(reader, &(size_t){reader->at}, &(int){0});
}

/* Steps past white space and the '?' that divide a fumen. True if there was white space. */
static bool skip_filler(struct fumen_reader *reader)
{
    for (bool spaced = false;;) {
        const size_t gap = lines_gap(reader->text + reader->at, reader->length - reader->at).length;
        size_t next = reader->at;
        const int byte = next_byte(reader, &next);
        if (gap == 0 && !is_one_of(byte, "? \t\r\n")) {
            return spaced;
        }
        spaced = spaced || byte != '?';
        reader->at = gap > 0 ? reader->at + gap : next;
    }
}

enum fumen_sequel fumen_reader_sequel(struct fumen_reader *reader)
{
    const bool spaced = skip_filler(reader);
    size_t next = reader->at;
    const int byte = next_byte(reader, &next);
    if (is_one_of(byte, FUMEN_ALPHABET)) {
        return spaced ? SEQUEL_WORD : SEQUEL_PAGE;
    }
    /* An odd sign between two digits is damage, and reading on will name it. */
    const bool damaged = !spaced && byte < ASCII_LIMIT && !is_one_of(byte, CLOSING_MARKS) &&
                         is_one_of(next_byte(reader, &next), FUMEN_ALPHABET);
    return damaged ? SEQUEL_PAGE : SEQUEL_NONE;
}

bool fumen_reader_take_choice(struct fumen_reader *reader, int *page)
{
    size_t next = reader->at;
    if (next_byte(reader, &next) != '#') {
        return false;
    }
    bool found = false;
    *page = 0;
    for (int digit; (digit = next_byte(reader, &next)) >= '0' && digit <= '9'; found = true) {
        *page = min_int(*page * DECIMAL_BASE + (digit - '0'), FUMEN_PAGE_LIMIT + 1);
    }
    return found;
}

/* `start` is where the stray character is, and the reader is past its first byte or its escape. */
static bool refuse_character(const struct fumen_reader *reader, size_t start)
{
    const size_t size = reader->at - start > 1 ? reader->at - start : character_size(reader, start);
    char shown[UTF8_MAX_BYTES + 1] = "";
    memcpy(shown, reader->text + start, size);
    error_set(reader->error, _("\"%s\" is not a character of a fumen"), shown);
    return fumen_reader_blame(reader, start);
}

static bool take_digit(struct fumen_reader *reader, int *digit)
{
    skip_filler(reader);
    if (reader->at == reader->length || is_one_of(reader->text[reader->at], "&#")) {
        error_set(reader->error, _("the data ends before the page is complete"));
        return fumen_reader_blame(reader, reader->at);
    }
    const size_t start = reader->at;
    const int byte = next_byte(reader, &reader->at);
    const char *alphabet = FUMEN_ALPHABET;
    if (!is_one_of(byte, alphabet)) {
        return refuse_character(reader, start);
    }
    *digit = (int)(strchr(alphabet, byte) - alphabet);
    return true;
}

bool fumen_reader_take(struct fumen_reader *reader, int digits, int *value)
{
    skip_filler(reader);
    reader->number = reader->at;
    *value = 0;
    for (int i = 0, weight = 1; i < digits; i++, weight *= FUMEN_BASE) {
        int digit = 0;
        if (!take_digit(reader, &digit)) {
            return false;
        }
        *value += digit * weight;
    }
    return true;
}
