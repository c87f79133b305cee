#include "mines/formats/rmv.h"

#include <string.h>

#include "base/language.h"
#include "mines/formats/layout_reader.h"

#define SIGNATURE "*rmv"

/* Version 1 counts pixels from the corner of the window. */
enum {
    WINDOW_LEFT = 12,
    WINDOW_TOP = 56
};

/* The codes between the first two are those of enum mouse_action. */
enum event_code {
    CODE_TIMESTAMP = 0,
    CODE_FIRST_CELL = 9,
    CODE_LOST = 15,
    CODE_ABANDONED = 17,
    CODE_SHORT_MOVE = 28,
};

struct sections {
    int version;
    struct bytes player;
    struct bytes board;
    struct bytes flags;
    struct bytes properties;
    struct bytes events;
};

bool rmv_matches(struct bytes file)
{
    return file.left >= strlen(SIGNATURE) && memcmp(file.next, SIGNATURE, strlen(SIGNATURE)) == 0;
}

static bool split(struct bytes file, struct sections *sections, struct error *error)
{
    bytes_skip(&file, strlen(SIGNATURE));
    const int version = bytes_u16(&file);
    if (!file.overrun && version != 1 && version != 2) {
        return error_set(error, _("version %d is not supported"), version);
    }
    bytes_skip(&file, version == 2 ? 2 : 0); /* the program and its version */
    bytes_u32(&file);                        /* the file's size, which is not always right */
    const size_t result = version == 1 ? (size_t)bytes_u16(&file) : 0;
    const size_t program = (size_t)bytes_u16(&file);
    const size_t player = (size_t)bytes_u16(&file);
    const size_t board = (size_t)bytes_u16(&file);
    const size_t flags = (size_t)bytes_u16(&file);
    const size_t properties = (size_t)bytes_u16(&file);
    const size_t extensions = version == 2 ? (size_t)bytes_u16(&file) : 0;
    const size_t events = bytes_u32(&file);
    const size_t checksum = (size_t)bytes_u16(&file);

    sections->version = version;
    bytes_skip(&file, result + program);
    sections->player = bytes_take(&file, player);
    sections->board = bytes_take(&file, board);
    sections->flags = bytes_take(&file, flags);
    sections->properties = bytes_take(&file, properties);
    bytes_skip(&file, extensions);
    sections->events = bytes_take(&file, events);
    bytes_skip(&file, checksum);
    return bytes_check(&file, error);
}

static bool read_setup(struct sections *sections, struct mouse_log *mouse_log, struct error *error)
{
    if (bytes_u16(&sections->player) > 0) {
        const size_t length = (size_t)bytes_u8(&sections->player);
        mouse_log_set_player(mouse_log, bytes_take(&sections->player, length));
    }
    struct bytes *properties = &sections->properties;
    mouse_log->marks = bytes_u8(properties) != 0;
    bytes_u8(properties); /* whether flags were used */
    const int mode = bytes_u8(properties);
    if (sections->version == 2) {
        bytes_u8(properties);  /* the level */
        bytes_u16(properties); /* the 3BV */
        mouse_log->cell_pixels = bytes_u8(properties);
    }
    bytes_u32(&sections->board); /* the date */
    return bytes_check(properties, error) && mouse_log_check_mode(mode, error) &&
           layout_read_list(&mouse_log->setup.map, &sections->board, error);
}

static bool read_flags(struct bytes flags, struct mouse_log *mouse_log, struct error *error)
{
    for (int left = flags.left > 0 ? bytes_u16(&flags) : 0; left > 0 && !flags.overrun; left--) {
        const int x = bytes_u8(&flags);
        mouse_log_flag(mouse_log, (struct point){x, bytes_u8(&flags)});
    }
    return bytes_check(&flags, error);
}

static bool read_mouse(struct sections *sections, enum mouse_action action,
                       struct mouse_log *mouse_log, struct error *error)
{
    struct bytes *events = &sections->events;
    const millis time = bytes_u24(events);
    bytes_u8(events); /* the buttons that are down */
    struct point pixel;
    pixel.x = sections->version == 1 ? bytes_u16(events) - WINDOW_LEFT : bytes_i16(events);
    pixel.y = sections->version == 1 ? bytes_u16(events) - WINDOW_TOP : bytes_i16(events);
    return bytes_check(events, error) && mouse_log_mouse(mouse_log, action, time, pixel, error);
}

static bool read_events(struct sections *sections, struct mouse_log *mouse_log, struct error *error)
{
    struct bytes *events = &sections->events;
    bool read = true;
    while (read) {
        const int code = bytes_u8(events);
        if (code >= CODE_LOST && code <= CODE_ABANDONED) {
            return true;
        }
        if (code >= MOUSE_MOVE && code <= MOUSE_MIDDLE_UP) {
            read = read_mouse(sections, (enum mouse_action)code, mouse_log, error);
        } else if (code == CODE_TIMESTAMP) {
            bytes_u32(events);
        } else if (code >= CODE_FIRST_CELL && code <= CODE_SHORT_MOVE) {
            bytes_u16(events); /* a cell that changed, or a step of the pointer */
        } else {
            read = error_set(error, _("unknown event %d"), code);
        }
        read = read && bytes_check(events, error);
    }
    return false;
}

bool rmv_read(struct bytes file, struct mouse_log *mouse_log, struct error *error)
{
    struct sections sections = {0};
    return split(file, &sections, error) && read_setup(&sections, mouse_log, error) &&
           mouse_log_begin(mouse_log, error) && read_flags(sections.flags, mouse_log, error) &&
           read_events(&sections, mouse_log, error);
}
