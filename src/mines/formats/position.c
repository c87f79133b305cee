#include "mines/formats/position.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/language.h"
#include "base/lines.h"
#include "base/number.h"
#include "mines/rules/setup.h"

#define COVERED_LETTERS ".F?HU"

struct reader {
    struct size size; /* a side is 0 until it is known */
    int mines;
    bool begun;
    int rows;
    struct buffer tiles;
};

/* No row holds an x. */
static bool is_heading(const char *line)
{
    const char after_width = line[strspn(line, "0123456789")];
    return tolower((unsigned char)after_width) == 'x';
}

/* "30x16 99", or "30x16x99" as JSMinesweeper has it. */
static bool read_heading(struct reader *reader, const char *line, struct error *error)
{
    struct size size = {0};
    const char *rest = line;
    if (!mines_scan_pair(&rest, 'x', &size.width, &size.height) ||
        !number_parse_int(rest + strspn(rest, " \txX"), 0, GRID_CELL_LIMIT, &reader->mines)) {
        return error_set(error, _("\"%.40s\" is not a size and mines such as \"30x16 99\""), line);
    }
    if (!mines_check_sides(size, 1, error)) {
        return false;
    }
    const struct size asked = reader->size;
    if (asked.width > 0 && (asked.width != size.width || asked.height != size.height)) {
        return error_set(error, _("the field is %dx%d, but the options ask for %dx%d"), size.width,
                         size.height, asked.width, asked.height);
    }
    reader->size = size;
    return true;
}

static bool read_cells(struct buffer *tiles, const char *line, struct error *error)
{
    for (int column = 0; line[column] != '\0'; column++) {
        const int letter = toupper((unsigned char)line[column]);
        if (letter >= '0' && letter <= '0' + NEIGHBOUR_LIMIT) {
            buffer_add_char(tiles, (char)(letter - '0'));
        } else if (strchr(COVERED_LETTERS, letter) != NULL) {
            buffer_add_char(tiles, TILE_COVERED);
        } else {
            return error_set(error, _("cell %d is not a digit from 0 to 8, or . for a covered one"),
                             column + 1);
        }
    }
    return true;
}

static bool read_row(struct reader *reader, const char *line, struct error *error)
{
    if (!read_cells(&reader->tiles, line, error)) {
        return false;
    }
    if (reader->mines == MINES_UNKNOWN) {
        return error_set(error, _("the mines are not given: start with a line such as "
                                  "\"30x16 99\", or use --level or --mines"));
    }
    const int width = (int)strlen(line);
    if (reader->size.width == 0) {
        reader->size.width = min_int(width, GRID_SIDE_LIMIT);
    }
    if (width != reader->size.width) {
        return error_set(error, _("the row has %d cells, not %d"), width, reader->size.width);
    }
    const int row_limit = reader->size.height > 0 ? reader->size.height : GRID_SIDE_LIMIT;
    return ++reader->rows <= row_limit || error_set(error, _("more than %d rows"), row_limit);
}

static bool read_line(struct reader *reader, const char *line, struct error *error)
{
    if (*line == '\0') {
        return true;
    }
    const bool heading = !reader->begun && is_heading(line);
    reader->begun = true;
    return heading ? read_heading(reader, line, error) : read_row(reader, line, error);
}

static bool read_lines(struct reader *reader, const struct buffer *text, struct error *error)
{
    /* It would read as a question mark, and so as a cell. */
    if (strlen(buffer_text(text)) < text->length) {
        return error_set(error, _("this is not text: it holds a NUL byte"));
    }
    struct lines lines = lines_start(buffer_text(text), text->length);
    bool read = true;
    for (const char *line; read && (line = lines_next(&lines)) != NULL;) {
        read = read_line(reader, line, error);
    }
    const int last_line = lines.number;
    lines_free(&lines);
    if (!reader->begun) {
        return error_set(error, _("there is no position in it"));
    }
    if (read && reader->rows < reader->size.height) {
        read =
            error_set(error, _("it ends after %d of %d rows"), reader->rows, reader->size.height);
    }
    return read || error_prefix(error, _("line %d"), last_line);
}

bool mines_position_parse(struct sight *sight, const char *bytes, size_t length,
                          struct position_context context, struct error *error)
{
    *sight = (struct sight){0};
    if (length > POSITION_SIZE_LIMIT) {
        return error_set(error, _("a position has at most %d bytes"), POSITION_SIZE_LIMIT);
    }
    struct reader reader = {.size = context.size, .mines = context.mines};
    struct buffer text = {0};
    encoding_normalise(bytes, length, &text);
    const bool read = read_lines(&reader, &text, error);
    if (read) {
        *sight = (struct sight){
            {reader.size.width, reader.rows}, reader.mines, (uint8_t *)buffer_take(&reader.tiles)};
    }
    buffer_free(&reader.tiles);
    buffer_free(&text);
    return read;
}
