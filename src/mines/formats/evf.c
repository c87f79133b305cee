#include "mines/formats/evf.h"

#include "base/language.h"
#include "base/number.h"
#include "mines/formats/layout_reader.h"

enum {
    VERSION_WITH_DEVICE = 2,
    VERSION_WITH_SETTINGS = 3,
    VERSION_WITH_DELTAS = 4,
    VERSION_UNLIKELY = 8, /* from here on, the byte is rather the width of an MBF board */
    SUMMARY_UNUSED = 0x07,
    SUMMARY_CONVERTED = 0x08,
    SETTING_MARKS = 0x80,
    TEXTS_AFTER_PLAYER = 5,      /* two tags, the start, the end and the country */
    COUNTRY_AND_DATES_SIZE = 18, /* what the last three became in version 4 */
    CHECKSUM_SIZE = 32,
    PIXEL_LIMIT = 1 << 24,
};

/* The codes after the first are those of enum mouse_action. */
enum event_code {
    CODE_END = 0,
    CODE_FIRST_STATE = 81,
    CODE_FIRST_CELL = 100,
    CODE_LAST_CELL = 121,
    CODE_NUMBER_METRIC = 200,
    CODE_TEXT_METRIC = 201,
    CODE_END_UNSIGNED = 255,
    CODE_WAIT = 255, /* in version 4 */
};

bool evf_matches(struct bytes file)
{
    const int version = bytes_u8(&file);
    const int summary = bytes_u8(&file);
    return !file.overrun && version < VERSION_UNLIKELY && (summary & SUMMARY_UNUSED) == 0;
}

static void skip_texts(struct bytes *file, int count)
{
    for (int i = 0; i < count; i++) {
        bytes_take_until(file, '\0');
    }
}

static void read_old_texts(struct bytes *file, int version, struct mouse_log *mouse_log)
{
    bytes_u24(file);     /* the game's time */
    skip_texts(file, 1); /* the program */
    mouse_log_set_player(mouse_log, bytes_take_until(file, '\0'));
    skip_texts(file, TEXTS_AFTER_PLAYER + (version >= VERSION_WITH_DEVICE));
}

static void read_new_texts(struct bytes *file, int summary, struct mouse_log *mouse_log)
{
    bytes_u32(file); /* the game's time */
    bytes_skip(file, COUNTRY_AND_DATES_SIZE);
    /* The program, and perhaps the converter and the encoding that it found. */
    skip_texts(file, (summary & SUMMARY_CONVERTED) != 0 ? 3 : 1);
    mouse_log_set_player(mouse_log, bytes_take_until(file, '\0'));
    skip_texts(file, 2);                       /* the tags */
    bytes_skip(file, (size_t)bytes_u16(file)); /* the device */
}

static bool read_setup(struct bytes *file, int version, struct mouse_log *mouse_log,
                       struct error *error)
{
    const int summary = bytes_u8(file);
    mouse_log->marks = version >= VERSION_WITH_SETTINGS && (bytes_u8(file) & SETTING_MARKS) != 0;
    const int height = bytes_u8(file);
    const int width = bytes_u8(file);
    mouse_log->setup.mines = bytes_u16(file);
    mouse_log->cell_pixels = bytes_u8(file);
    const int mode = bytes_u16(file);
    bytes_u16(file); /* the 3BV */
    if (version < VERSION_WITH_DELTAS) {
        read_old_texts(file, version, mouse_log);
    } else {
        read_new_texts(file, summary, mouse_log);
    }
    struct minemap *map = &mouse_log->setup.map;
    mouse_log->setup.size = (struct size){width, height};
    return bytes_check(file, error) && mouse_log_check_mode(mode, error) &&
           layout_start(map, mouse_log->setup.size, error) && layout_read_bits(map, file, error) &&
           mines_setup_check(&mouse_log->setup, error);
}

static bool is_mouse(int code)
{
    return code >= MOUSE_MOVE && code <= MOUSE_MIDDLE_FLIP;
}

static bool read_old_events(struct bytes *file, struct mouse_log *mouse_log, struct error *error)
{
    int code = bytes_u8(file);
    for (; is_mouse(code); code = bytes_u8(file)) {
        const millis time = bytes_u24(file);
        const int x = bytes_u16(file);
        const struct point pixel = {x, bytes_u16(file)};
        if (!bytes_check(file, error) ||
            !mouse_log_mouse(mouse_log, (enum mouse_action)code, time, pixel, error)) {
            return false;
        }
    }
    if (code != CODE_END && code != CODE_END_UNSIGNED) {
        return error_set(error, _("unknown event %d"), code);
    }
    bytes_skip(file, code == CODE_END ? CHECKSUM_SIZE : 0);
    return bytes_check(file, error);
}

/* Steps past what follows the delay of an event that is not the mouse's. */
static bool skip_event(struct bytes *file, int code, struct error *error)
{
    if (code >= CODE_FIRST_CELL && code <= CODE_LAST_CELL) {
        bytes_u16(file);
    } else if (code == CODE_NUMBER_METRIC) {
        bytes_u16(file);
        bytes_skip(file, sizeof(uint64_t));
    } else if (code == CODE_TEXT_METRIC) {
        bytes_u16(file);
        skip_texts(file, 1);
    } else if (code < CODE_FIRST_STATE || code >= CODE_FIRST_CELL) {
        return error_set(error, _("unknown event %d"), code);
    }
    return true;
}

/* The limit only keeps the sum of many steps from overflowing. */
static int step(int pixel, struct bytes *file)
{
    return clamp_int(pixel + bytes_i16(file), -PIXEL_LIMIT, PIXEL_LIMIT);
}

static bool read_new_events(struct bytes *file, struct mouse_log *mouse_log, struct error *error)
{
    skip_texts(file, bytes_u16(file)); /* the names of the metrics */
    millis time = 0;
    struct point pixel = {0, 0};
    bool read = true;
    for (int code; read && (code = bytes_u8(file)) != CODE_END;) {
        time += code == CODE_WAIT ? bytes_u16(file) : bytes_u8(file);
        if (is_mouse(code)) {
            pixel.x = step(pixel.x, file);
            pixel.y = step(pixel.y, file);
            read = mouse_log_mouse(mouse_log, (enum mouse_action)code, time, pixel, error);
        } else if (code != CODE_WAIT) {
            read = skip_event(file, code, error);
        }
    }
    bytes_skip(file, (size_t)bytes_u16(file)); /* the checksum */
    return read && bytes_check(file, error);
}

bool evf_read(struct bytes file, struct mouse_log *mouse_log, struct error *error)
{
    const int version = bytes_u8(&file);
    if (version > VERSION_WITH_DELTAS) {
        return error_set(error, _("version %d is not supported"), version);
    }
    return read_setup(&file, version, mouse_log, error) && mouse_log_begin(mouse_log, error) &&
           (version < VERSION_WITH_DELTAS ? read_old_events(&file, mouse_log, error)
                                          : read_new_events(&file, mouse_log, error));
}
