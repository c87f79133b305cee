#include "mines/rules/setup.h"

#include <ctype.h>
#include <limits.h>

#include "base/language.h"
#include "base/number.h"
#include "mines/rules/grid.h"

enum {
    LONGEST_PENALTY = 60000 /* ms */
};

static bool scan_int(const char **text, int *value)
{
    uint64_t number = 0;
    if (!number_scan(text, &number) || number > INT_MAX) {
        return false;
    }
    *value = (int)number;
    return true;
}

bool mines_scan_pair(const char **text, char separator, int *first, int *second)
{
    const char *at = *text;
    if (!scan_int(&at, first) || tolower((unsigned char)*at) != separator) {
        return false;
    }
    at++;
    if (!scan_int(&at, second)) {
        return false;
    }
    *text = at;
    return true;
}

bool mines_check_sides(struct size size, int least, struct error *error)
{
    if (min_int(size.width, size.height) < least ||
        max_int(size.width, size.height) > GRID_SIDE_LIMIT) {
        return error_set(error, _("a field cannot be %dx%d: a side has %d to %d cells"), size.width,
                         size.height, least, GRID_SIDE_LIMIT);
    }
    return true;
}

bool mines_check_count(struct size size, int mines, struct error *error)
{
    if (mines >= grid_area(size)) {
        return error_set(error, _("a %dx%d field holds at most %d mines, not %d"), size.width,
                         size.height, grid_area(size) - 1, mines);
    }
    return true;
}

static bool check_start(const struct mines_setup *setup, struct error *error)
{
    const struct point start = setup->start;
    if (setup->map.mined == NULL) {
        return error_set(error, _("a start cell needs a layout"));
    }
    if (!grid_contains(setup->size, start)) {
        return error_set(error, _("the start cell %d,%d is outside the field"), start.x, start.y);
    }
    if (setup->map.mined[grid_cell(setup->size, start)]) {
        return error_set(error, _("the start cell %d,%d is a mine"), start.x, start.y);
    }
    return true;
}

bool mines_setup_check(const struct mines_setup *setup, struct error *error)
{
    if (setup->map.mined != NULL && setup->map.mines != setup->mines) {
        return error_set(error, _("the layout has %d mines, not %d"), setup->map.mines,
                         setup->mines);
    }
    return mines_check_count(setup->size, setup->mines, error) &&
           (!setup->has_start || check_start(setup, error));
}

static bool read_number(const struct header *header, const char *key, int low, int high, int *value,
                        struct error *error)
{
    const struct parameter number = {.type = PARAMETER_NUMBER, .minimum = low, .maximum = high};
    const char *text = header_get(header, key);
    if (text == NULL) {
        return error_set(error, _("the header has no \"%s\""), key);
    }
    return parameter_parse(&number, text, value, error) || error_prefix(error, "%s", key);
}

static bool read_layout(struct mines_setup *setup, const char *text, struct error *error)
{
    return text == NULL || minemap_parse(&setup->map, setup->size, text, error) ||
           error_prefix(error, HEADER_LAYOUT);
}

static bool read_start(struct mines_setup *setup, const char *text, struct error *error)
{
    if (text == NULL) {
        return true;
    }
    setup->has_start = mines_scan_pair(&text, ',', &setup->start.x, &setup->start.y);
    if (!setup->has_start || *text != '\0') {
        return error_set(error, _("the start cell is not of the form X,Y"));
    }
    return true;
}

/* Other programs record fields that we would never offer, such as 1x1 with no mine. */
bool mines_setup_read(struct mines_setup *setup, const struct header *header, struct error *error)
{
    *setup = (struct mines_setup){0};
    uint64_t seed = 0;
    const bool read =
        header_get_seed(header, &seed, error) &&
        read_number(header, HEADER_WIDTH, 1, GRID_SIDE_LIMIT, &setup->size.width, error) &&
        read_number(header, HEADER_HEIGHT, 1, GRID_SIDE_LIMIT, &setup->size.height, error) &&
        read_number(header, HEADER_MINES, 0, GRID_CELL_LIMIT - 1, &setup->mines, error) &&
        read_layout(setup, header_get(header, HEADER_LAYOUT), error) &&
        read_start(setup, header_get(header, HEADER_START), error) &&
        (header_get(header, HEADER_PENALTY) == NULL ||
         read_number(header, HEADER_PENALTY, 0, LONGEST_PENALTY, &setup->penalty, error)) &&
        mines_setup_check(setup, error);
    if (!read) {
        mines_setup_free(setup);
    }
    return read;
}

void mines_setup_write(const struct mines_setup *setup, struct header *header)
{
    header_set(header, HEADER_WIDTH, number_plain(setup->size.width).text);
    header_set(header, HEADER_HEIGHT, number_plain(setup->size.height).text);
    header_set(header, HEADER_MINES, number_plain(setup->mines).text);
    header_remove(header, HEADER_LAYOUT);
    header_remove(header, HEADER_START);

    struct buffer text = {0};
    if (setup->map.mined != NULL) {
        minemap_write(&setup->map, &text);
        header_set(header, HEADER_LAYOUT, buffer_text(&text));
    }
    if (setup->has_start) {
        buffer_truncate(&text, 0);
        buffer_printf(&text, "%d,%d", setup->start.x, setup->start.y);
        header_set(header, HEADER_START, buffer_text(&text));
    }
    buffer_free(&text);
}

void mines_setup_free(struct mines_setup *setup)
{
    minemap_free(&setup->map);
}
