#include "term/palette.h"

#include <stdlib.h>

#include "base/number.h"

/* Entries 0 to 15 are left out, because every user's theme changes them. */
enum {
    CUBE_FIRST = 16,
    CUBE_SIDE = 6,
    GREY_FIRST = 232,
    GREY_COUNT = 24
};
enum {
    GREY_DARKEST = 8,
    GREY_STEP = 10
};
static const int cube_levels[CUBE_SIDE] = {0, 95, 135, 175, 215, 255};

enum {
    BASIC_BLACK = 0,
    BASIC_RED = 1,
    BASIC_GREEN = 2,
    BASIC_BLUE = 4,
    BASIC_WHITE = 7
};
enum {
    LEAST_HUE = 48,
    LEAST_WHITE = 112
};

static colour entry_colour(int entry)
{
    if (entry >= GREY_FIRST) {
        const int grey = GREY_DARKEST + (entry - GREY_FIRST) * GREY_STEP;
        return colour_join((struct rgb){grey, grey, grey});
    }
    const int at = entry - CUBE_FIRST;
    return colour_join((struct rgb){cube_levels[at / CUBE_SIDE / CUBE_SIDE],
                                    cube_levels[at / CUBE_SIDE % CUBE_SIDE],
                                    cube_levels[at % CUBE_SIDE]});
}

static int nearest_level(int channel)
{
    int best = 0;
    for (int i = 1; i < CUBE_SIDE; i++) {
        if (abs(cube_levels[i] - channel) < abs(cube_levels[best] - channel)) {
            best = i;
        }
    }
    return best;
}

static int nearest_indexed(colour value)
{
    const struct rgb rgb = colour_split(value);
    const struct rgb at = {nearest_level(rgb.red), nearest_level(rgb.green),
                           nearest_level(rgb.blue)};
    const int cube = CUBE_FIRST + (at.red * CUBE_SIDE + at.green) * CUBE_SIDE + at.blue;
    const int mean = (rgb.red + rgb.green + rgb.blue) / 3;
    const int grey = GREY_FIRST + clamp_int((mean - GREY_DARKEST + GREY_STEP / 2) / GREY_STEP, 0,
                                            GREY_COUNT - 1);
    const bool greyer =
        colour_distance(value, entry_colour(grey)) < colour_distance(value, entry_colour(cube));
    return greyer ? grey : cube;
}

int palette_exact_entry(colour value)
{
    const int entry = nearest_indexed(value);
    return entry_colour(entry) == value ? entry : PALETTE_DEFAULT;
}

/* By hue, not by distance: a dark blue should stay blue instead of turning black. */
static int nearest_basic(struct rgb rgb)
{
    const int high = max_int(rgb.red, max_int(rgb.green, rgb.blue));
    const int low = min_int(rgb.red, min_int(rgb.green, rgb.blue));
    if (high - low < LEAST_HUE) {
        return high >= LEAST_WHITE ? BASIC_WHITE : BASIC_BLACK;
    }
    const int middle = (high + low) / 2;
    return (rgb.red > middle ? BASIC_RED : 0) | (rgb.green > middle ? BASIC_GREEN : 0) |
           (rgb.blue > middle ? BASIC_BLUE : 0);
}

static int fit_colour(struct palette palette, colour value)
{
    if (value == COLOUR_DEFAULT || palette.colours < PALETTE_BASIC) {
        return PALETTE_DEFAULT;
    }
    if (palette.colours >= PALETTE_DIRECT) {
        const colour least_red = colour_join((struct rgb){.red = 1});
        return (int)((int)value < palette.reserved ? value | least_red : value);
    }
    return palette.colours >= PALETTE_INDEXED ? nearest_indexed(value)
                                              : nearest_basic(colour_split(value));
}

struct pen palette_fit(struct palette palette, struct style style)
{
    struct pen pen = {fit_colour(palette, style.ink), fit_colour(palette, style.paper),
                      style.attributes};
    /* A dark shade turns into its bright hue, and on those with green in them white is lost. */
    const bool bright_hue =
        pen.paper != PALETTE_DEFAULT && pen.paper != BASIC_WHITE && (pen.paper & BASIC_GREEN) != 0;
    if (palette.colours < PALETTE_INDEXED && pen.ink == BASIC_WHITE && bright_hue) {
        pen.ink = BASIC_BLACK;
    }
    if (palette.colours < PALETTE_INDEXED && pen.ink == BASIC_BLACK) {
        pen.attributes &= ~(unsigned)STYLE_BOLD; /* it would turn black into a pale grey */
    }
    const bool merged =
        pen.ink == pen.paper && pen.ink != PALETTE_DEFAULT && style.ink != style.paper;
    if (merged && palette.colours < PALETTE_INDEXED) {
        /* Bold is the bright twin of a basic colour on the terminals that have only those. */
        if (colour_brightness(style.ink) > colour_brightness(style.paper)) {
            pen.attributes |= STYLE_BOLD;
        } else {
            pen.ink = pen.paper == BASIC_BLACK ? BASIC_WHITE : BASIC_BLACK;
        }
    }
    return pen;
}
