#include "mines/formats/game_id.h"

#include <ctype.h>
#include <string.h>

#include "base/language.h"
#include "base/lines.h"
#include "base/number.h"
#include "mines/formats/id_mask.h"

enum {
    HEX_BASE = 16
};

static bool malformed(struct error *error)
{
    return error_set(error, _("a game ID has the form WxH:uHEX or WxH:X,Y,uHEX"));
}

/* Reads up to and including the colon. */
static bool parse_size(const char **text, struct size *size, struct error *error)
{
    if (!mines_scan_pair(text, 'x', &size->width, &size->height)) {
        return malformed(error);
    }
    if (!mines_check_sides(*size, 1, error)) {
        return false;
    }
    /* A mine count and an 'a' may follow. They only steer the generator: the map decides. */
    *text += strspn(*text, "nNaA0123456789");
    if (**text == '#') {
        return error_set(error, _("this game ID holds a seed, not a layout"));
    }
    return *(*text)++ == ':' || malformed(error);
}

static bool parse_start(const char **text, struct mines_setup *setup, struct error *error)
{
    setup->has_start = mines_scan_pair(text, ',', &setup->start.x, &setup->start.y);
    return !setup->has_start || *(*text)++ == ',' || malformed(error);
}

static bool parse_map(const char *text, struct mines_setup *setup, struct error *error)
{
    const int kind = tolower((unsigned char)*text);
    if (kind == 'r') {
        return error_set(error, _("this game ID has no layout: copy it after the first click"));
    }
    if (!minemap_parse(&setup->map, setup->size, text + (kind == 'm' || kind == 'u'), error)) {
        return false;
    }
    if (kind == 'm') {
        id_unmask(&setup->map);
    }
    setup->mines = setup->map.mines;
    return true;
}

/* The ID of a link follows its '#', and a browser may have escaped the punctuation, as in %3A. */
static const char *id_of_link(char *link)
{
    char *id = strchr(link, '#') + 1;
    char *out = id;
    for (const char *in = id; *in != '\0'; in++) {
        if (in[0] == '%' && isxdigit((unsigned char)in[1]) && isxdigit((unsigned char)in[2])) {
            *out++ = (char)(number_hex_digit(in[1]) * HEX_BASE + number_hex_digit(in[2]));
            in += 2;
        } else {
            *out++ = *in;
        }
    }
    *out = '\0';
    return id;
}

/* A seed also follows a '#', but only a size comes before that one. */
static bool is_link(const char *text)
{
    const size_t address = strcspn(text, "#");
    return text[address] == '#' && (address == 0 || strcspn(text, "./") < address);
}

bool game_id_is_meant(const char *text)
{
    text += strspn(text, " \t\r\n");
    const char after_size = text[strspn(text, "0123456789xXnNaA")];
    return after_size == ':' || after_size == '#' || strstr(text, "://") != NULL ||
           strcasestr(text, ".html#") != NULL;
}

static bool parse_line(char *line, struct mines_setup *setup, struct error *error)
{
    const char *text = is_link(line) ? id_of_link(line) : line;
    return parse_size(&text, &setup->size, error) && parse_start(&text, setup, error) &&
           parse_map(text, setup, error) && mines_setup_check(setup, error);
}

bool game_id_parse(struct mines_setup *setup, const char *text, struct error *error)
{
    *setup = (struct mines_setup){0};
    const size_t length = strnlen(text, GAME_ID_SIZE_LIMIT + 1);
    if (length > GAME_ID_SIZE_LIMIT) {
        return error_set(error, _("a game ID has at most %d characters"), GAME_ID_SIZE_LIMIT);
    }
    /* An ID that was pasted, or kept in a file, may come with blanks and a line ending. */
    struct lines lines = lines_start(text, length);
    char *line = lines_next(&lines);
    bool parsed = line != NULL ? parse_line(line, setup, error) : malformed(error);
    while (parsed && (line = lines_next(&lines)) != NULL) {
        parsed = *line == '\0' || malformed(error);
    }
    lines_free(&lines);
    if (!parsed) {
        mines_setup_free(setup);
    }
    return parsed;
}

void game_id_write(const struct mines_setup *setup, struct buffer *out)
{
    buffer_printf(out, "%dx%d:", setup->size.width, setup->size.height);
    if (setup->has_start) {
        buffer_printf(out, "%d,%d,", setup->start.x, setup->start.y);
    }
    buffer_add_char(out, 'u');
    minemap_write(&setup->map, out);
}
