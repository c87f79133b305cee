#include "sys/cfg_sanitize.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/encoding.h"
#include "base/language.h"
#include "base/memory.h"
#include "base/utf8.h"

#define DIGITS "0123456789"
#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

enum {
    DECIMAL = 10,
    HEXADECIMAL = 16,
    COLOUR_DIGITS = 6,
    QUOTED_LIMIT = 40, /* bytes of the text that a message repeats */
};

/* What word processors and web pages leave behind: a no-break space, a wide one, a stray BOM. */
static const char *const odd_blanks[] = {"\xC2\xA0", "\xE3\x80\x80", UTF8_BYTE_ORDER_MARK};

struct bracket {
    char closer;
    int line;
    int keys;
};

struct scanner {
    const char *at;
    int line;
    char previous;                            /* the first character of the last token */
    size_t comma_at;                          /* the place of the last comma in `out` */
    struct bracket open[CFG_DEPTH_LIMIT + 1]; /* the first stands for the whole file */
    int depth;
    struct buffer *out;
    struct error *error;
};

static bool starts_with(const char *text, const char *start)
{
    return *text == *start && strncmp(text, start, strlen(start)) == 0;
}

static bool starts_in_any_case(const char *text, const char *start)
{
    return strncasecmp(text, start, strlen(start)) == 0;
}

static int quoted_length(size_t length)
{
    return length < QUOTED_LIMIT ? (int)length : QUOTED_LIMIT;
}

static void copy(struct scanner *scanner, size_t length)
{
    buffer_append(scanner->out, scanner->at, length);
    scanner->at += length;
}

static bool expects_value(const struct scanner *scanner)
{
    const char closer = scanner->open[scanner->depth].closer;
    return scanner->previous == '=' || scanner->previous == ':' || closer == ')' || closer == ']';
}

/* Steps to `end`, keeping only the line breaks. */
static void skip_to(struct scanner *scanner, const char *end)
{
    for (; scanner->at < end; scanner->at++) {
        if (*scanner->at == '\n') {
            buffer_add_char(scanner->out, '\n');
            scanner->line++;
        }
    }
    buffer_add_char(scanner->out, ' ');
}

static bool skip_block_comment(struct scanner *scanner)
{
    for (const char *at = scanner->at + strlen("/*"); *at != '\0'; at++) {
        if (starts_with(at, "*/")) {
            skip_to(scanner, at + strlen("*/"));
            return true;
        }
    }
    return error_set(scanner->error, _("unclosed comment; end it with */"));
}

static bool skip_line_comment(struct scanner *scanner)
{
    const char *at = scanner->at;
    if (scanner->previous == '=' && strspn(at + 1, DIGITS "abcdefABCDEF") == COLOUR_DIGITS) {
        return error_set(scanner->error, _("write %.*s in double quotes"), COLOUR_DIGITS + 1, at);
    }
    skip_to(scanner, at + strcspn(at, "\n"));
    return true;
}

static size_t blank_length(const char *text)
{
    for (size_t i = 0; i < COUNT_OF(odd_blanks); i++) {
        if (starts_with(text, odd_blanks[i])) {
            return strlen(odd_blanks[i]);
        }
    }
    return strspn(text, " \t\f\n");
}

/* No value may hold a line break, so a missing quote is found on its own line. */
static bool scan_string(struct scanner *scanner)
{
    const char *at = scanner->at + 1;
    for (; *at != '"'; at++) {
        if (*at == '\0' || *at == '\n') {
            return error_set(scanner->error, _("unclosed string; end it with \" on the same line"));
        }
        if (*at == '\\' && starts_in_any_case(at, "\\x00")) {
            return error_set(scanner->error, _("a NUL character is not allowed"));
        }
        at += starts_with(at, "\\\"") || starts_with(at, "\\\\");
    }
    copy(scanner, (size_t)(at + 1 - scanner->at));
    return true;
}

static bool scan_word(struct scanner *scanner)
{
    const char *word = scanner->at;
    const size_t length = strspn(word, LETTERS DIGITS "-_*");
    const bool boolean = (length == strlen("true") && starts_in_any_case(word, "true")) ||
                         (length == strlen("false") && starts_in_any_case(word, "false"));
    const char after = word[length + strspn(word + length, " \t")];
    if (expects_value(scanner) && !boolean && after != '=' && after != ':') {
        return error_set(scanner->error, _("write %.*s in double quotes"), quoted_length(length),
                         word);
    }
    copy(scanner, length);
    return true;
}

/* libconfig 1.5 wraps what does not fit, and 1.7 reads a leading zero as octal. */
static bool scan_integer(struct scanner *scanner, int base)
{
    char *end = NULL;
    errno = 0;
    const intmax_t value = strtoimax(scanner->at, &end, base);
    const size_t suffix = strspn(end, "L");
    if (errno == ERANGE || (suffix == 0 && (value < INT32_MIN || value > INT32_MAX))) {
        return error_set(scanner->error, _("the number %.*s is too large; the limit is %jd"),
                         quoted_length((size_t)(end - scanner->at)), scanner->at,
                         suffix == 0 ? (intmax_t)INT32_MAX : (intmax_t)INT64_MAX);
    }
    buffer_printf(scanner->out, "%jd%s ", value, suffix > 0 ? "L" : "");
    scanner->at = end + suffix;
    return true;
}

/* The length of an exponent such as "e-3", or 0. */
static size_t exponent_length(const char *text)
{
    if (!starts_in_any_case(text, "e")) {
        return 0;
    }
    const size_t lead = text[1] == '+' || text[1] == '-' ? 2 : 1;
    const size_t digits = strspn(text + lead, DIGITS);
    return digits > 0 ? lead + digits : 0;
}

static bool refuse_character(struct scanner *scanner)
{
    const char *end = scanner->at;
    utf8_next(&end);
    return error_set(scanner->error,
                     _("syntax error at %.*s; write key = value; with ASCII punctuation, and text "
                       "in double quotes"),
                     (int)(end - scanner->at), scanner->at);
}

static bool scan_number(struct scanner *scanner)
{
    const char *digits = scanner->at + (*scanner->at == '+' || *scanner->at == '-');
    const char *end = digits + strspn(digits, DIGITS);
    if (end > digits && *end != '.' && exponent_length(end) == 0) {
        return scan_integer(scanner, starts_in_any_case(digits, "0x") ? HEXADECIMAL : DECIMAL);
    }
    const size_t decimals = *end == '.' ? strspn(end + 1, DIGITS) : 0;
    if (end == digits && decimals == 0) {
        return refuse_character(scanner);
    }
    end += (*end == '.') + decimals;
    copy(scanner, (size_t)(end - scanner->at) + exponent_length(end));
    buffer_add_char(scanner->out, ' ');
    return true;
}

static bool open_bracket(struct scanner *scanner, char closer)
{
    if (scanner->depth == CFG_DEPTH_LIMIT) {
        return error_set(scanner->error, _("brackets may be nested at most %d deep"),
                         CFG_DEPTH_LIMIT);
    }
    scanner->open[++scanner->depth] = (struct bracket){closer, scanner->line, 0};
    buffer_add_char(scanner->out, closer == '}' ? '{' : '(');
    scanner->at++;
    return true;
}

static bool close_bracket(struct scanner *scanner)
{
    const struct bracket *bracket = &scanner->open[scanner->depth];
    if (scanner->depth == 0) {
        return refuse_character(scanner);
    }
    if (*scanner->at != bracket->closer) {
        return error_set(scanner->error, _("syntax error: the bracket on line %d needs a %c"),
                         bracket->line, bracket->closer);
    }
    if (scanner->previous == ',') {
        scanner->out->bytes[scanner->comma_at] = ' ';
    }
    buffer_add_char(scanner->out, bracket->closer == '}' ? '}' : ')');
    scanner->depth--;
    scanner->at++;
    return true;
}

static bool scan_assignment(struct scanner *scanner)
{
    if (++scanner->open[scanner->depth].keys > CFG_GROUP_LIMIT) {
        return error_set(scanner->error, _("a group may have at most %d keys"), CFG_GROUP_LIMIT);
    }
    copy(scanner, 1);
    return true;
}

static bool scan_token(struct scanner *scanner)
{
    switch (*scanner->at) {
    case '"':
        return scan_string(scanner);
    case '{':
        return open_bracket(scanner, '}');
    case '(':
        return open_bracket(scanner, ')');
    case '[':
        return open_bracket(scanner, ']');
    case '}':
    case ')':
    case ']':
        return close_bracket(scanner);
    case '=':
    case ':':
        return scan_assignment(scanner);
    case ',':
    case ';':
        scanner->comma_at = scanner->out->length;
        copy(scanner, 1);
        return true;
    case '@':
        return starts_in_any_case(scanner->at, "@include")
                   ? error_set(scanner->error,
                               _("@include is not supported; put the settings in this file"))
                   : refuse_character(scanner);
    default:
        return strchr(LETTERS, *scanner->at) != NULL ? scan_word(scanner) : scan_number(scanner);
    }
}

static bool scan_next(struct scanner *scanner)
{
    const char *at = scanner->at;
    const size_t blank = blank_length(at);
    if (blank > 0) {
        skip_to(scanner, at + blank);
        return true;
    }
    if (starts_with(at, "/*")) {
        return skip_block_comment(scanner);
    }
    if (*at == '#' || starts_with(at, "//")) {
        return skip_line_comment(scanner);
    }
    const bool scanned = scan_token(scanner);
    scanner->previous = *at;
    return scanned;
}

static bool scan_all(struct scanner *scanner, size_t length)
{
    if (strlen(scanner->at) < length) {
        skip_to(scanner, scanner->at + strlen(scanner->at));
        return error_set(scanner->error, _("a NUL character is not allowed"));
    }
    while (*scanner->at != '\0') {
        if (!scan_next(scanner)) {
            return false;
        }
    }
    if (scanner->depth > 0) {
        const struct bracket *bracket = &scanner->open[scanner->depth];
        scanner->line = bracket->line;
        return error_set(scanner->error, _("syntax error: the bracket on line %d needs a %c"),
                         bracket->line, bracket->closer);
    }
    return true;
}

bool cfg_sanitize(const char *bytes, size_t length, struct buffer *out, int *line,
                  struct error *error)
{
    struct buffer text = {0};
    encoding_normalise(bytes, length, &text);
    struct scanner scanner = {.at = buffer_text(&text), .line = 1, .out = out, .error = error};
    const bool prepared = scan_all(&scanner, text.length);
    *line = scanner.line;
    buffer_free(&text);
    return prepared;
}
