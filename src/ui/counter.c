#include "ui/counter.h"

#include <string.h>

#include "base/memory.h"
#include "ui/sprite.h"

enum counter_colour {
    LIT,
    PAPER
};
enum {
    UNLIT_GLOW = 14 /* percent of the light that a segment has when it is off */
};

/* The segments have their usual letters: a at the top, clockwise to f, and g in the middle. */
static const struct numeral_shape {
    char character;
    const char *segments; /* NULL for punctuation */
    const wchar_t *rows[COUNTER_ROWS];
} shapes[] = {
    {' ', "", {L"   ", L"   ", L"   "}},       {'0', "abcdef", {L"┏━┓", L"┃ ┃", L"┗━┛"}},
    {'1', "bc", {L"╺┓ ", L" ┃ ", L"╺┻╸"}},     {'2', "abdeg", {L"╺━┓", L"┏━┛", L"┗━╸"}},
    {'3', "abcdg", {L"╺━┓", L"╺━┫", L"╺━┛"}},  {'4', "bcfg", {L"╻ ╻", L"┗━┫", L"  ╹"}},
    {'5', "acdfg", {L"┏━╸", L"┗━┓", L"╺━┛"}},  {'6', "acdefg", {L"┏━╸", L"┣━┓", L"┗━┛"}},
    {'7', "abc", {L"╺━┓", L"  ┃", L"  ╹"}},    {'8', "abcdefg", {L"┏━┓", L"┣━┫", L"┗━┛"}},
    {'9', "abcdfg", {L"┏━┓", L"┗━┫", L"╺━┛"}}, {'-', "g", {L"   ", L"╺━╸", L"   "}},
    {':', NULL, {L" ", L":", L" "}},           {'.', NULL, {L" ", L" ", L"▪"}},
    {',', NULL, {L" ", L" ", L","}},
};

/* The two tips of each segment, from a to g. */
static const struct vector tips[][2] = {
    {{0.23, 0.13}, {0.77, 0.13}}, {{0.80, 0.15}, {0.80, 0.485}}, {{0.80, 0.515}, {0.80, 0.85}},
    {{0.23, 0.87}, {0.77, 0.87}}, {{0.20, 0.515}, {0.20, 0.85}}, {{0.20, 0.15}, {0.20, 0.485}},
    {{0.23, 0.50}, {0.77, 0.50}},
};
static const struct vector half_thickness = {0.10, 0.05};

static void draw_segment(struct image *image, const struct vector ends[2], colour ink)
{
    const struct vector a = ends[0];
    const struct vector b = ends[1];
    const struct vector half = half_thickness;
    const double side = a.y < b.y ? 1 : -1; /* an upright segment is a level one, mirrored */
    const struct vector corners[] = {
        a, {a.x + half.x, a.y + side * half.y}, {b.x + side * half.x, b.y - half.y},
        b, {b.x - half.x, b.y - side * half.y}, {a.x - side * half.x, a.y + half.y},
    };
    image_polygon(image, corners, COUNT_OF(corners), ink);
}

static void draw_segments(const struct sprite *sprite, struct image *image)
{
    const colour *colours = sprite->colours;
    const colour unlit = colour_mix(colours[PAPER], colours[LIT], UNLIT_GLOW);
    image_fill(image, image_bounds(image), colours[PAPER]);
    for (size_t i = 0; i < COUNT_OF(tips); i++) {
        const bool lit = strchr(shapes[sprite->shape].segments, 'a' + (int)i) != NULL;
        draw_segment(image, tips[i], lit ? colours[LIT] : unlit);
    }
}

/* That of a space, for a character that has none. */
static int shape_of(char character)
{
    int shape = COUNT_OF(shapes) - 1;
    while (shape > 0 && shapes[shape].character != character) {
        shape--;
    }
    return shape;
}

static int shape_width(int shape)
{
    return shapes[shape].segments != NULL ? COUNTER_DIGIT_COLUMNS : 1;
}

int counter_width(const char *text)
{
    int width = 0;
    for (; *text != '\0'; text++) {
        width += shape_width(shape_of(*text));
    }
    return width;
}

void counter_draw(struct canvas *canvas, struct point at, const char *text, struct style style)
{
    for (; *text != '\0'; text++) {
        const int shape = shape_of(*text);
        const struct rect rect = {at.x, at.y, shape_width(shape), COUNTER_ROWS};
        for (int y = 0; y < rect.height; y++) {
            for (int x = 0; x < rect.width; x++) {
                canvas_put(canvas, at.x + x, at.y + y, (uint32_t)shapes[shape].rows[y][x], style);
            }
        }
        if (shapes[shape].segments != NULL) {
            canvas_sprite(canvas, rect,
                          (struct sprite){draw_segments, shape,
                                          .colours = {[LIT] = style.ink, [PAPER] = style.paper}});
        }
        at.x += rect.width;
    }
}
