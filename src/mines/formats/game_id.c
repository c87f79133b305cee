#include "mines/formats/game_id.h"

#include <ctype.h>
#include <string.h>

#include "base/language.h"
#include "base/lines.h"
#include "mines/rules/grid.h"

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
    if (size->width < 1 || size->width > GRID_SIDE_LIMIT || size->height < 1 ||
        size->height > GRID_SIDE_LIMIT) {
        return error_set(error, _("a field cannot be %dx%d: a side has at most %d cells"),
                         size->width, size->height, GRID_SIDE_LIMIT);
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
    switch (tolower((unsigned char)*text)) {
    case 'r':
        return error_set(error, _("this game ID has no layout: copy it after the first click"));
    case 'm':
        return error_set(error, _("this game ID is masked; only plain ones (uHEX) can be read"));
    case 'u':
        text++;
        break;
    default:
        break;
    }
    if (!minemap_parse(&setup->map, setup->size, text, error)) {
        return false;
    }
    setup->mines = setup->map.mines;
    return true;
}

static bool parse_line(const char *text, struct mines_setup *setup, struct error *error)
{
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
    const char *line = lines_next(&lines);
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
