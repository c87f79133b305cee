#include "ui/style.h"

#include <stdlib.h>

#include "base/number.h"

enum {
    CHANNEL_BITS = 8
};
/* The eye's weights for the three channels, in percent (ITU-R BT.601). */
enum {
    RED_WEIGHT = 30,
    GREEN_WEIGHT = 59,
    BLUE_WEIGHT = 11
};
enum {
    LEAST_CONTRAST = 80
};

struct rgb colour_split(colour value)
{
    return (struct rgb){
        .red = (int)(value >> (2 * CHANNEL_BITS) & CHANNEL_MAX),
        .green = (int)(value >> CHANNEL_BITS & CHANNEL_MAX),
        .blue = (int)(value & CHANNEL_MAX),
    };
}

colour colour_join(struct rgb rgb)
{
    return (colour)(rgb.red << (2 * CHANNEL_BITS) | rgb.green << CHANNEL_BITS | rgb.blue);
}

static int mix_channel(int from, int to, int percent)
{
    return from + (to - from) * percent / PERCENT;
}

colour colour_mix(colour from, colour to, int percent)
{
    if (from == COLOUR_DEFAULT || to == COLOUR_DEFAULT) {
        return from;
    }
    const struct rgb a = colour_split(from);
    const struct rgb b = colour_split(to);
    return colour_join((struct rgb){
        .red = mix_channel(a.red, b.red, percent),
        .green = mix_channel(a.green, b.green, percent),
        .blue = mix_channel(a.blue, b.blue, percent),
    });
}

int colour_distance(colour first, colour second)
{
    const struct rgb a = colour_split(first);
    const struct rgb b = colour_split(second);
    const struct rgb gap = {a.red - b.red, a.green - b.green, a.blue - b.blue};
    return gap.red * gap.red + gap.green * gap.green + gap.blue * gap.blue;
}

int colour_brightness(colour value)
{
    const struct rgb rgb = colour_split(value);
    return (rgb.red * RED_WEIGHT + rgb.green * GREEN_WEIGHT + rgb.blue * BLUE_WEIGHT) / PERCENT;
}

colour colour_legible(colour ink, colour paper)
{
    if (paper == COLOUR_DEFAULT) {
        return ink;
    }
    const int brightness = colour_brightness(paper);
    if (ink != COLOUR_DEFAULT && abs(colour_brightness(ink) - brightness) >= LEAST_CONTRAST) {
        return ink;
    }
    return brightness > CHANNEL_MAX / 2 ? COLOUR_BLACK : COLOUR_WHITE;
}

bool style_equal(struct style a, struct style b)
{
    return a.ink == b.ink && a.paper == b.paper && a.attributes == b.attributes;
}

struct style style_with(struct style style, unsigned attributes)
{
    style.attributes |= attributes;
    return style;
}
