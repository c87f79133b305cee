#include "mines/formats/avf.h"

#include <limits.h>
#include <string.h>

#include "mines/formats/layout_reader.h"

#define BANNER_WORD "weeper"

enum {
    LEVEL_OFFSET = 5,
    LEVEL_BEGINNER = 3,
    LEVEL_CUSTOM = 6,
    FIRST_VERSION = 30, /* the first byte is the 52 of version 0.52 */
    LAST_VERSION = 59,
    MARKS_ON = 17,
    MARKS_DISTANCE = 2, /* from that byte to the summary */
    MILLIS_PER_HUNDREDTH = 10,
};

enum event_code {
    CODE_LEFT_DOWN = 3,
    CODE_LEFT_UP = 5,
    CODE_RIGHT_DOWN = 9,
    CODE_SHIFT_LEFT_DOWN = 11,
    CODE_RIGHT_UP = 17,
    CODE_OTHER_LEFT_UP = 21,
    CODE_MIDDLE_DOWN = 33,
    CODE_MIDDLE_UP = 65,
    CODE_OTHER_RIGHT_UP = 145,
    CODE_OTHER_MIDDLE_UP = 193,
};

/* The summary is text such as "[2|...]". The filler before it may hold a bracket too. */
static const char *find_summary(struct bytes file)
{
    while (file.left > 0) {
        bytes_take_until(&file, '[');
        if (file.left >= 2 && file.next[0] >= '0' && file.next[0] <= '3' && file.next[1] == '|') {
            return file.next - 1;
        }
    }
    return NULL;
}

bool avf_matches(struct bytes file)
{
    const int version = bytes_u8(&file);
    bytes_skip(&file, LEVEL_OFFSET - 1);
    const int level = bytes_u8(&file);
    return level >= LEVEL_BEGINNER && level <= LEVEL_CUSTOM &&
           ((version >= FIRST_VERSION && version <= LAST_VERSION) || find_summary(file) != NULL);
}

static bool read_field(struct bytes *file, struct minemap *map, struct error *error)
{
    static const struct level {
        struct size size;
        int mines;
    } levels[] = {{{8, 8}, 10}, {{16, 16}, 40}, {{30, 16}, 99}};

    bytes_skip(file, LEVEL_OFFSET);
    const int number = bytes_u8(file);
    struct level level;
    if (number == LEVEL_CUSTOM) {
        level.size.width = bytes_u8(file) + 1;
        level.size.height = bytes_u8(file) + 1;
        level.mines = bytes_u16(file);
    } else {
        level = levels[number - LEVEL_BEGINNER];
    }
    return bytes_check(file, error) && layout_start(map, level.size, error) &&
           layout_read_pairs(map, file, level.mines, PAIRS_Y_X_FROM_1, error);
}

/* Nothing marks the first event but its values: an X below 512, in the first second. */
static bool is_first_event(struct bytes file)
{
    bytes_skip(&file, 1);
    const int x_high = bytes_u8(&file);
    return x_high <= 1 && bytes_u8(&file) == 1;
}

static bool skip_to_events(struct bytes *file, struct mouse_log *mouse_log, struct error *error)
{
    const char *summary = find_summary(*file);
    const size_t filler = summary != NULL ? (size_t)(summary - file->next) : file->left;
    mouse_log->marks =
        summary != NULL && filler >= MARKS_DISTANCE && summary[-MARKS_DISTANCE] == MARKS_ON;
    bytes_skip(file, filler);
    bytes_take_until(file, ']');
    while (!file->overrun && !is_first_event(*file)) {
        bytes_skip(file, 1);
    }
    return bytes_check(file, error);
}

static enum mouse_action action_of(int code)
{
    switch (code) {
    case CODE_LEFT_DOWN:
        return MOUSE_LEFT_DOWN;
    case CODE_SHIFT_LEFT_DOWN:
        return MOUSE_SHIFT_LEFT_DOWN;
    case CODE_LEFT_UP:
    case CODE_OTHER_LEFT_UP:
        return MOUSE_LEFT_UP;
    case CODE_RIGHT_DOWN:
        return MOUSE_RIGHT_DOWN;
    case CODE_RIGHT_UP:
    case CODE_OTHER_RIGHT_UP:
        return MOUSE_RIGHT_UP;
    case CODE_MIDDLE_DOWN:
        return MOUSE_MIDDLE_DOWN;
    case CODE_MIDDLE_UP:
    case CODE_OTHER_MIDDLE_UP:
        return MOUSE_MIDDLE_UP;
    default:
        return MOUSE_MOVE;
    }
}

/* The bytes of an event's numbers are interleaved. Seconds count from 1, and 0 ends the list. */
static bool read_events(struct bytes *file, struct mouse_log *mouse_log, struct error *error)
{
    enum {
        CODE,
        X_HIGH,
        SECONDS_LOW,
        X_LOW,
        HUNDREDTHS,
        Y_HIGH,
        SECONDS_HIGH,
        Y_LOW,
        EVENT_SIZE
    };
    for (;;) {
        const unsigned char *event = (const unsigned char *)bytes_take(file, EVENT_SIZE).next;
        if (!bytes_check(file, error)) {
            return false;
        }
        const millis seconds = event[SECONDS_HIGH] << CHAR_BIT | event[SECONDS_LOW];
        if (seconds == 0) {
            return true;
        }
        const millis time =
            (seconds - 1) * MILLIS_PER_SECOND + (millis)event[HUNDREDTHS] * MILLIS_PER_HUNDREDTH;
        const struct point pixel = {event[X_HIGH] << CHAR_BIT | event[X_LOW],
                                    event[Y_HIGH] << CHAR_BIT | event[Y_LOW]};
        if (!mouse_log_mouse(mouse_log, action_of(event[CODE]), time, pixel, error)) {
            return false;
        }
    }
}

/* The file ends in lines of text: the last is the program's banner, and the player precedes it. */
static void read_player(struct bytes tail, struct mouse_log *mouse_log)
{
    struct bytes before = bytes_take(&tail, 0);
    while (tail.left > 0) {
        const struct bytes line = bytes_take_until(&tail, '\r');
        if (tail.left == 0 && memmem(line.next, line.left, BANNER_WORD, strlen(BANNER_WORD))) {
            mouse_log_set_player(mouse_log, before);
        }
        before = line;
    }
}

bool avf_read(struct bytes file, struct mouse_log *mouse_log, struct error *error)
{
    if (!read_field(&file, &mouse_log->setup.map, error) ||
        !skip_to_events(&file, mouse_log, error) || !mouse_log_begin(mouse_log, error) ||
        !read_events(&file, mouse_log, error)) {
        return false;
    }
    read_player(file, mouse_log);
    return true;
}
