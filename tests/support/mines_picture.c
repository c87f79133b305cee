#include "support/mines_picture.h"

#include <check.h>
#include <string.h>

#include "mines/rules/minefield.h"
#include "mines/rules/rules.h"

struct header mines_picture_header(const char *picture)
{
    const int width = (int)strcspn(picture, "/");
    const struct size size = {width, ((int)strlen(picture) + 1) / (width + 1)};
    struct mines_setup setup = {.size = size, .map = minemap_empty(size)};
    for (int cell = 0; cell < grid_area(size); cell++) {
        if (picture[cell + cell / width] == '*') {
            minemap_lay(&setup.map, cell);
        }
    }
    setup.mines = setup.map.mines;
    struct header header = {0};
    mines_setup_write(&setup, &header);
    mines_setup_free(&setup);
    return header;
}

struct seat mines_picture_seat(const char *picture)
{
    struct header header = mines_picture_header(picture);
    struct seat seat;
    struct error error;
    ck_assert_msg(seat_start(&seat, &mines_rules, &header, &error), "%s", error.message);
    header_free(&header);
    return seat;
}

void mines_picture_expect(const struct seat *seat, const char *picture)
{
    const struct minefield *field = seat->state;
    struct buffer shown = {0};
    for (int cell = 0; cell < grid_area(field->sight.size); cell++) {
        const struct point at = grid_point(field->sight.size, cell);
        if (at.x == 0 && at.y > 0) {
            buffer_add_char(&shown, '/');
        }
        buffer_add_char(&shown, ".12345678#F?@*X"[minefield_shown(field, at)]);
    }
    ck_assert_str_eq(buffer_text(&shown), picture);
    buffer_free(&shown);
}
