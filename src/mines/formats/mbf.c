#include "mines/formats/mbf.h"

#include <string.h>

#include "base/language.h"
#include "base/number.h"
#include "mines/formats/layout_reader.h"

#define BLANKS " \t\r\n"

enum {
    HEAD_SIZE = 4,
    BYTES_PER_MINE = 2,
    HEX_BASE = 16
};

/* 0 if the head makes no sense. */
static size_t stated_length(const char *data, size_t length)
{
    struct bytes file = bytes_start(data, length);
    const int width = bytes_u8(&file);
    const int height = bytes_u8(&file);
    const int mines = bytes_u16(&file);
    return !file.overrun && mines < width * height ? HEAD_SIZE + (size_t)mines * BYTES_PER_MINE : 0;
}

bool mbf_is_plausible(const char *data, size_t length)
{
    return stated_length(data, length) > 0;
}

bool mbf_is_exact(const char *data, size_t length)
{
    return length > 0 && stated_length(data, length) == length;
}

bool mbf_parse(struct mines_setup *setup, const char *data, size_t length, struct error *error)
{
    *setup = (struct mines_setup){0};
    struct bytes file = bytes_start(data, length);
    if (!layout_read_list(&setup->map, &file, error)) {
        mines_setup_free(setup);
        return error_prefix(error, "MBF");
    }
    setup->size = setup->map.size;
    setup->mines = setup->map.mines;
    return true;
}

/* Reads the next pair of digits and steps past. */
static bool scan_byte(const char **text, char *byte)
{
    *text += strspn(*text, BLANKS);
    const int high = number_hex_digit((*text)[0]);
    const int low = high >= 0 ? number_hex_digit((*text)[1]) : -1;
    if (low < 0) {
        return false;
    }
    *byte = (char)(high * HEX_BASE + low);
    *text += 2;
    return true;
}

bool mbf_is_hex(const char *text)
{
    size_t count = 0;
    for (char byte; scan_byte(&text, &byte);) {
        count++;
    }
    return count >= HEAD_SIZE && *text == '\0';
}

bool mbf_parse_hex(struct mines_setup *setup, const char *text, struct error *error)
{
    *setup = (struct mines_setup){0};
    if (strnlen(text, MBF_HEX_LIMIT + 1) > MBF_HEX_LIMIT) {
        return error_set(error, _("a board in hexadecimal has at most %d characters"),
                         MBF_HEX_LIMIT);
    }
    struct buffer data = {0};
    for (char byte; scan_byte(&text, &byte);) {
        buffer_add_char(&data, byte);
    }
    const bool parsed = mbf_parse(setup, buffer_text(&data), data.length, error);
    buffer_free(&data);
    return parsed;
}
