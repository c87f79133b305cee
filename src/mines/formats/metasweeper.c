#include "mines/formats/metasweeper.h"

#include <limits.h>
#include <string.h>
#include <strings.h>

#include "base/language.h"
#include "base/lines.h"
#include "base/number.h"
#include "mines/formats/layout_reader.h"
#include "mines/formats/position_row.h"

#define REAL "[real]"
#define VIEW "[view]"

bool metasweeper_matches(const char *text)
{
    return strcasestr(text, "MINESWEEPER-BOARD") != NULL;
}

/* Steps past the next line that starts with `start`, and returns the rest of it, or NULL. */
static char *find_line(struct lines *lines, const char *start)
{
    char *line = lines_next(lines);
    while (line != NULL && strncasecmp(line, start, strlen(start)) != 0) {
        line = lines_next(lines);
    }
    return line != NULL ? line + strlen(start) : NULL;
}

static bool read_number(const char *text, const char *key, int *number, struct error *error)
{
    struct lines lines = lines_start(text, strlen(text));
    const char *rest = find_line(&lines, key);
    const char *value = rest != NULL ? rest + strspn(rest, " \t:") : NULL;
    bool read = value != NULL || error_set(error, _("the header has no \"%s\""), key);
    if (value != NULL && !number_parse_int(value, 0, INT_MAX, number)) {
        read = error_set(error, _("%s cannot be \"%.40s\""), key, value);
    }
    lines_free(&lines);
    return read;
}

static bool read_header(const char *text, struct mines_setup *setup, struct error *error)
{
    return read_number(text, "columns", &setup->size.width, error) &&
           read_number(text, "rows", &setup->size.height, error) &&
           read_number(text, "mines", &setup->mines, error);
}

static bool read_row(struct minemap *map, int y, const char *line, struct error *error)
{
    struct position_row row;
    position_row_read(&row, line);
    if (row.count != map->size.width) {
        return error_set(error, _("the row has %d cells, not %d"), row.count, map->size.width);
    }
    for (int x = 0; x < row.count; x++) {
        if (row.cells[x] == L'*' || row.cells[x] == L'💣') {
            minemap_lay(map, grid_cell(map->size, (struct point){x, y}));
        } else if (symbol_kind(row.cells[x]) != SYMBOL_NUMBER) {
            return error_set(error, _("cell %d is not a digit from 0 to 8, or * for a mine"),
                             x + 1);
        }
    }
    return true;
}

static bool read_mines(struct lines *lines, struct minemap *map, struct error *error)
{
    if (find_line(lines, REAL) == NULL) {
        return error_set(error, _("this board has no [real] grid, so it does not say where the "
                                  "mines are; --odds reads its [view]"));
    }
    for (int y = 0; y < map->size.height; y++) {
        const char *line = lines_next_filled(lines);
        if (line == NULL || *line == '[') {
            return error_set(error, _("it ends after %d of %d rows"), y, map->size.height);
        }
        if (!read_row(map, y, line, error)) {
            return error_prefix(error, _("line %d"), lines->number);
        }
    }
    return true;
}

bool metasweeper_parse(struct mines_setup *setup, const char *text, struct error *error)
{
    *setup = (struct mines_setup){0};
    struct lines lines = lines_start(text, strlen(text));
    const bool parsed = read_header(text, setup, error) &&
                        layout_start(&setup->map, setup->size, error) &&
                        read_mines(&lines, &setup->map, error) && mines_setup_check(setup, error);
    lines_free(&lines);
    if (!parsed) {
        mines_setup_free(setup);
    }
    return parsed;
}

bool metasweeper_write_view(const char *text, struct buffer *out, struct error *error)
{
    struct mines_setup setup = {0};
    if (!read_header(text, &setup, error)) {
        return false;
    }
    struct lines lines = lines_start(text, strlen(text));
    const bool found = find_line(&lines, VIEW) != NULL;
    for (int skipped = 1; skipped < lines.number; skipped++) {
        buffer_add_char(out, '\n');
    }
    buffer_printf(out, "%dx%d %d\n", setup.size.width, setup.size.height, setup.mines);
    for (const char *line; (line = lines_next(&lines)) != NULL && *line != '[';) {
        buffer_printf(out, "%s\n", line);
    }
    lines_free(&lines);
    return found || error_set(error, _("this board has no [view] grid, so it holds no position"));
}
