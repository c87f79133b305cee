#include "mines/rules/minemap.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/language.h"
#include "base/memory.h"
#include "base/number.h"
#include "mines/rules/grid.h"

enum {
    CELLS_PER_DIGIT = 4
};

struct minemap minemap_empty(struct size size)
{
    return (struct minemap){.size = size, .mined = NEW_ARRAY(bool, (size_t)grid_area(size))};
}

struct minemap minemap_copy(const struct minemap *map)
{
    struct minemap copy = *map;
    if (map->mined != NULL) {
        copy.mined = COPY_ARRAY(bool, map->mined, (size_t)grid_area(map->size));
    }
    return copy;
}

void minemap_free(struct minemap *map)
{
    free(map->mined);
    *map = (struct minemap){0};
}

void minemap_lay(struct minemap *map, int cell)
{
    assert(!map->mined[cell]);
    map->mined[cell] = true;
    map->mines++;
}

int minemap_number(const struct minemap *map, int cell)
{
    const struct neighbours around = grid_neighbours(map->size, cell);
    int number = 0;
    for (int i = 0; i < around.count; i++) {
        number += map->mined[around.cells[i]];
    }
    return number;
}

static int bit_of(int cell)
{
    return 1 << (CELLS_PER_DIGIT - 1 - cell % CELLS_PER_DIGIT);
}

void minemap_write(const struct minemap *map, struct buffer *out)
{
    const int area = grid_area(map->size);
    for (int first = 0; first < area; first += CELLS_PER_DIGIT) {
        int digit = 0;
        for (int cell = first; cell < min_int(first + CELLS_PER_DIGIT, area); cell++) {
            digit |= map->mined[cell] ? bit_of(cell) : 0;
        }
        buffer_add_char(out, "0123456789abcdef"[digit]);
    }
}

static bool check_digits(struct size size, const char *digits, struct error *error)
{
    const int area = grid_area(size);
    const size_t needed = (size_t)(area + CELLS_PER_DIGIT - 1) / CELLS_PER_DIGIT;
    const size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[length] != '\0') {
        return error_set(error, _("\"%.12s\" is not hexadecimal"), digits + length);
    }
    if (length != needed) {
        return error_set(error, _("a %dx%d field takes %zu hexadecimal digits, not %zu"),
                         size.width, size.height, needed, length);
    }
    const int padding = bit_of(area - 1) - 1;
    if ((number_hex_digit(digits[length - 1]) & padding) != 0) {
        return error_set(error, _("the last digit puts a mine outside the field"));
    }
    return true;
}

bool minemap_parse(struct minemap *map, struct size size, const char *digits, struct error *error)
{
    *map = (struct minemap){0};
    if (!check_digits(size, digits, error)) {
        return false;
    }
    *map = minemap_empty(size);
    for (int cell = 0; cell < grid_area(size); cell++) {
        if ((number_hex_digit(digits[cell / CELLS_PER_DIGIT]) & bit_of(cell)) != 0) {
            minemap_lay(map, cell);
        }
    }
    return true;
}
