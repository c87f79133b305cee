#include "mines/formats/rawvf_event.h"

#include <assert.h>
#include <ctype.h>

#include "base/memory.h"
#include "base/number.h"

enum {
    DECIMAL = 10,
    NUMBER_LIMIT = 100000000, /* far outside any field, and years as seconds */
    CODE_LENGTH = 2,
};

static const char codes[][CODE_LENGTH + 1] = {
    [MOUSE_MOVE] = "mv",       [MOUSE_LEFT_DOWN] = "lc",       [MOUSE_LEFT_UP] = "lr",
    [MOUSE_RIGHT_DOWN] = "rc", [MOUSE_RIGHT_UP] = "rr",        [MOUSE_MIDDLE_DOWN] = "mc",
    [MOUSE_MIDDLE_UP] = "mr",  [MOUSE_SHIFT_LEFT_DOWN] = "sc", [MOUSE_TOGGLE_MARKS] = "mt",
};

static bool is_digit(char letter)
{
    return letter >= '0' && letter <= '9';
}

static bool skip(const char **text, char letter)
{
    const bool found = **text == letter;
    *text += found;
    return found;
}

static void skip_blanks(const char **text)
{
    while (**text == ' ' || **text == '\t') {
        ++*text;
    }
}

/* Reads a decimal in units of 1/`scale`. A huge one stops growing, to be refused by its reader. */
static bool scan_decimal(const char **text, int scale, int64_t *value)
{
    const char *at = *text;
    const bool negative = skip(&at, '-');
    if (!is_digit(*at)) {
        return false;
    }
    int64_t number = 0;
    for (; is_digit(*at); at++) {
        number = number < NUMBER_LIMIT ? number * DECIMAL + (*at - '0') : number;
    }
    number *= scale;
    if (skip(&at, '.') || skip(&at, ',')) {
        for (int64_t unit = scale / DECIMAL; is_digit(*at); at++, unit /= DECIMAL) {
            number += unit * (*at - '0');
        }
    }
    skip_blanks(&at);
    *value = negative ? -number : number;
    *text = at;
    return true;
}

static bool scan_action(const char **text, enum mouse_action *action)
{
    const char *at = *text;
    const int first = tolower((unsigned char)at[0]);
    const int second = tolower((unsigned char)at[1]);
    for (size_t i = MOUSE_MOVE; i < COUNT_OF(codes); i++) {
        if (codes[i][0] == first && codes[i][1] == second) {
            *action = (enum mouse_action)i;
            *text += CODE_LENGTH;
            return !isalpha((unsigned char)at[CODE_LENGTH]);
        }
    }
    return false;
}

/* The column and row are passed over: programs disagree on where they count from. */
static bool scan_pixel(const char *text, struct point *pixel)
{
    while (*text != '\0' && *text != '(') {
        text++;
    }
    if (!skip(&text, '(')) {
        return false;
    }
    skip_blanks(&text);
    int64_t x = 0;
    int64_t y = 0;
    const bool scanned = scan_decimal(&text, 1, &x) && scan_decimal(&text, 1, &y) && *text == ')';
    *pixel = (struct point){(int)x, (int)y};
    return scanned;
}

enum rawvf_line rawvf_event_parse(const char *line, struct rawvf_event *event)
{
    if (!scan_decimal(&line, MILLIS_PER_SECOND, &event->time)) {
        return RAWVF_OTHER;
    }
    if (line[0] == '\0' || line[1] == '\0') {
        return RAWVF_BROKEN;
    }
    if (!scan_action(&line, &event->action)) {
        return RAWVF_OTHER;
    }
    const bool placed = scan_pixel(line, &event->pixel);
    if (!placed) {
        event->pixel = (struct point){0, 0};
    }
    return placed || event->action == MOUSE_TOGGLE_MARKS ? RAWVF_MOUSE : RAWVF_BROKEN;
}

void rawvf_event_write(struct rawvf_event event, struct buffer *out)
{
    assert(codes[event.action][0] != '\0');
    const struct point pixel = event.pixel;
    buffer_printf(out, "%s %s %d %d (%d %d)\n", number_seconds(event.time).text,
                  codes[event.action], pixel.x / MOUSE_LOG_CELL_PIXELS + 1,
                  pixel.y / MOUSE_LOG_CELL_PIXELS + 1, pixel.x, pixel.y);
}
