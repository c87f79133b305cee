#include "mines/formats/ptt_link.h"

#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "mines/formats/layout_reader.h"
#include "mines/rules/grid.h"

enum {
    DECIMAL_BASE = 10,
    MAP_BASE = 32,
    CELLS_PER_DIGIT = 5,
    SIZE_DIGIT_LIMIT = 6,
};

/* NULL if the query lacks it. A link copied from HTML has "&amp;" for each '&'. */
static const char *find_value(const char *query, char name)
{
    for (const char *at = query; *at == '&' || *at == ';' || at == query;) {
        at++;
        if (at[0] == name && at[1] == '=') {
            return at + strlen("b=");
        }
        at += strcspn(at, "&;? ");
    }
    return NULL;
}

bool ptt_link_starts(const char *at)
{
    return *at == '?' && find_value(at, 'b') != NULL && find_value(at, 'm') != NULL;
}

static int side_of(const char *digits, size_t count)
{
    int side = 0;
    for (size_t i = 0; i < count; i++) {
        side = side * DECIMAL_BASE + pasted_digit(digits[i]);
    }
    return side;
}

static bool read_size(const char *text, struct size *size, struct error *error)
{
    static const struct size levels[] = {{9, 9}, {16, 16}, {30, 16}};
    const size_t length = strspn(text, "0123456789");
    const int level = pasted_digit(*text);
    if (length == 1 && level >= 1 && level <= (int)COUNT_OF(levels)) {
        *size = levels[level - 1];
        return true;
    }
    if (length == 0 || length % 2 != 0 || length > SIZE_DIGIT_LIMIT) {
        return error_set(error, _("the link's b is not 1, 2, 3 or a size such as 3016"));
    }
    const size_t half = length / 2;
    *size = (struct size){side_of(text, half), side_of(text + half, half)};
    return true;
}

static bool lay_mines(struct minemap *map, const char *digits, struct error *error)
{
    for (int cell = 0; digits[cell / CELLS_PER_DIGIT] != '\0'; cell++) {
        const char *digit = digits + cell / CELLS_PER_DIGIT;
        if (pasted_digit(*digit) >= MAP_BASE) {
            return error_set(error, _("the link's m has \"%c\", which is not 0-9 or a-v"), *digit);
        }
        if ((pasted_digit(*digit) >> (CELLS_PER_DIGIT - 1 - cell % CELLS_PER_DIGIT) & 1) == 0) {
            continue;
        }
        if (cell >= grid_area(map->size)) {
            return error_set(error, _("the last digit puts a mine outside the field"));
        }
        minemap_lay(map, cell);
    }
    return true;
}

bool ptt_link_read(struct mines_setup *setup, const struct pasted *pasted, const char *at,
                   struct error *error)
{
    if (!read_size(find_value(at, 'b'), &setup->size, error) ||
        !mines_check_sides(setup->size, 1, error)) {
        return false;
    }
    const size_t needed = (size_t)(grid_area(setup->size) + CELLS_PER_DIGIT - 1) / CELLS_PER_DIGIT;
    struct buffer digits = {0};
    pasted_take_digits(pasted, find_value(at, 'm'), MAP_BASE, needed, &digits);
    bool read = digits.length == needed ||
                error_set(error, _("the link's m has %zu digits, but a %dx%d field takes %zu"),
                          digits.length, setup->size.width, setup->size.height, needed);
    read = read && layout_start(&setup->map, setup->size, error) &&
           lay_mines(&setup->map, buffer_text(&digits), error);
    buffer_free(&digits);
    return read;
}
