#include "mines/view/symbol_art.h"

#include <math.h>

#include "base/memory.h"

enum {
    PATH_LIMIT = 4,
    DIGIT_COUNT = 10,
    SPIKES = 8,
    BLAST_POINTS = 10,
    STAR_POINTS = 5,
    SHEEN = 22 /* percent of the way to white */
};

/* What a pen draws: straight strokes, then arcs. Places and arcs that are not needed stay zero. */
struct figure {
    struct vector path[PATH_LIMIT];
    struct arc arcs[2];
    struct vector dot;
};

static const struct figure digits[DIGIT_COUNT] = {
    {.arcs = {{{0.5, 0.5}, {0.17, 0.29}, 0, 360}}},
    {.path = {{0.37, 0.33}, {0.53, 0.22}, {0.53, 0.78}},
     .arcs = {{{0.52, 0.78}, {0.16, 0}, 0, 180}}},
    {.path = {{0.64, 0.48}, {0.32, 0.78}, {0.69, 0.78}},
     .arcs = {{{0.5, 0.37}, {0.18, 0.16}, 195, 400}}},
    {.arcs = {{{0.49, 0.35}, {0.17, 0.14}, 210, 450}, {{0.49, 0.64}, {0.19, 0.15}, 270, 510}}},
    {.path = {{0.60, 0.79}, {0.60, 0.21}, {0.28, 0.63}, {0.72, 0.63}}},
    {.path = {{0.66, 0.22}, {0.37, 0.22}, {0.35, 0.49}},
     .arcs = {{{0.49, 0.615}, {0.19, 0.175}, 225, 505}}},
    {.arcs = {{{0.5, 0.62}, {0.18, 0.17}, 0, 360}, {{0.58, 0.60}, {0.26, 0.39}, 180, 283}}},
    {.path = {{0.31, 0.22}, {0.69, 0.22}, {0.44, 0.79}}},
    {.arcs = {{{0.5, 0.345}, {0.155, 0.135}, 0, 360}, {{0.5, 0.64}, {0.185, 0.15}, 0, 360}}},
    {.arcs = {{{0.5, 0.38}, {0.18, 0.17}, 0, 360}, {{0.42, 0.40}, {0.26, 0.39}, 0, 103}}},
};

static const struct figure marks[SYMBOL_OTHER] = {
    [SYMBOL_QUESTION] = {.path = {{0.58, 0.47}, {0.5, 0.53}, {0.5, 0.57}},
                         .arcs = {{{0.5, 0.35}, {0.16, 0.14}, 190, 420}},
                         .dot = {0.5, 0.78}},
    [SYMBOL_SAFE] = {.path = {{0.25, 0.53}, {0.43, 0.72}, {0.76, 0.29}}},
    [SYMBOL_MINED] = {.path = {{0.5, 0.22}, {0.5, 0.56}}, .dot = {0.5, 0.77}},
    [SYMBOL_GUESS] = {.arcs = {{{0.36, 0.52}, {0.14, 0.12}, 180, 345},
                               {{0.64, 0.48}, {0.14, 0.12}, 0, 165}}},
    [SYMBOL_NEEDLESS_GUESS] = {.path = {{0.25, 0.68}, {0.5, 0.3}, {0.75, 0.68}}},
    [SYMBOL_GROUP_A] = {.path = {{0.28, 0.78}, {0.5, 0.22}, {0.72, 0.78}},
                        .arcs = {{{0.5, 0.62}, {0.14, 0}, 0, 180}}},
    [SYMBOL_GROUP_B] = {.path = {{0.34, 0.22}, {0.34, 0.78}},
                        .arcs = {{{0.36, 0.355}, {0.27, 0.135}, 270, 450},
                                 {{0.36, 0.635}, {0.32, 0.145}, 270, 450}}},
    [SYMBOL_CLUE] = {.arcs = {{{0.5, 0.5}, {0.14, 0.14}, 0, 360}}, .dot = {0.5, 0.5}},
};

static const struct vector centre = {0.5, 0.5};
static const double pen_width = 0.145;
static const double dot_radius = 0.085;

static void draw_figure(struct image *image, const struct figure *figure, colour ink)
{
    size_t count = 0;
    while (count < PATH_LIMIT && figure->path[count].x > 0) {
        count++;
    }
    if (count > 0) {
        image_line(image, figure->path, count, pen_width, ink);
    }
    for (size_t i = 0; i < COUNT_OF(figure->arcs) && figure->arcs[i].centre.x > 0; i++) {
        image_arc(image, figure->arcs[i], pen_width, ink);
    }
    if (figure->dot.x > 0) {
        image_disc(image, figure->dot, dot_radius, ink);
    }
}

static void draw_flag(struct image *image, colour cloth_ink, colour pole_ink)
{
    static const struct vector pole[] = {{0.53, 0.17}, {0.61, 0.17}, {0.61, 0.68}, {0.77, 0.76},
                                         {0.77, 0.83}, {0.31, 0.83}, {0.31, 0.76}, {0.53, 0.68}};
    static const struct vector cloth[] = {{0.61, 0.13}, {0.61, 0.59}, {0.15, 0.37}};
    static const struct vector lit_half[] = {{0.61, 0.13}, {0.61, 0.33}, {0.15, 0.37}};
    image_polygon(image, pole, COUNT_OF(pole), pole_ink);
    image_polygon(image, cloth, COUNT_OF(cloth), cloth_ink);
    image_polygon(image, lit_half, COUNT_OF(lit_half), colour_mix(cloth_ink, COLOUR_WHITE, SHEEN));
}

static void draw_cross(struct image *image, colour ink)
{
    static const struct vector strokes[][2] = {{{0.18, 0.18}, {0.82, 0.82}},
                                               {{0.82, 0.18}, {0.18, 0.82}}};
    static const double width = 0.08;
    for (size_t i = 0; i < COUNT_OF(strokes); i++) {
        image_line(image, strokes[i], COUNT_OF(strokes[i]), width, ink);
    }
}

/* `turns` are clockwise from twelve o'clock. */
static struct vector around_centre(double turns, double radius)
{
    return (struct vector){centre.x + radius * sin(2 * M_PI * turns),
                           centre.y - radius * cos(2 * M_PI * turns)};
}

static void draw_mine(struct image *image, colour ink)
{
    static const struct {
        double body, spike, spike_width, sheen, glint;
        struct vector lit;
    } mine = {0.27, 0.36, 0.08, 0.13, 0.06, {0.42, 0.42}};
    ink = colour_mix(ink, COLOUR_BLACK, SHEEN); /* so that even a white one has a glint */
    for (int i = 0; i < SPIKES / 2; i++) {
        const double turns = (double)i / SPIKES;
        const struct vector across[] = {around_centre(turns, mine.spike),
                                        around_centre(turns, -mine.spike)};
        image_line(image, across, COUNT_OF(across), mine.spike_width, ink);
    }
    image_disc(image, centre, mine.body, ink);
    image_disc(image, mine.lit, mine.sheen, colour_mix(ink, COLOUR_WHITE, SHEEN));
    image_disc(image, mine.lit, mine.glint, COLOUR_WHITE);
}

static void draw_star(struct image *image, int points, double radius, colour ink)
{
    static const double waist = 0.5;
    struct vector corners[2 * BLAST_POINTS];
    for (int i = 0; i < 2 * points; i++) {
        corners[i] = around_centre((double)i / (2 * points), i % 2 == 0 ? radius : waist * radius);
    }
    image_polygon(image, corners, 2 * (size_t)points, ink);
}

static void draw_blast(struct image *image, colour ink)
{
    static const struct {
        double radius;
        colour ink;
    } flames[] = {{0.54, 0xFFAF00}, {0.42, 0xFFFF87}};
    static const double core = 0.17;
    for (size_t i = 0; i < COUNT_OF(flames); i++) {
        draw_star(image, BLAST_POINTS, flames[i].radius, flames[i].ink);
    }
    image_disc(image, centre, core, colour_legible(ink, COLOUR_WHITE));
}

void symbol_art_digit(struct image *image, int digit, colour ink)
{
    draw_figure(image, &digits[digit], ink);
}

void symbol_art_draw(struct image *image, enum symbol symbol, colour ink, colour second)
{
    static const double star_radius = 0.38;
    switch (symbol) {
    case SYMBOL_FLAG:
        draw_flag(image, ink, second);
        break;
    case SYMBOL_MINE:
        draw_mine(image, ink);
        break;
    case SYMBOL_EXPLODED:
        draw_blast(image, ink);
        break;
    case SYMBOL_STAR:
        draw_star(image, STAR_POINTS, star_radius, ink);
        break;
    case SYMBOL_WRONG_FLAG:
        draw_flag(image, ink, ink);
        draw_cross(image, second);
        break;
    default:
        draw_figure(
            image,
            symbol != SYMBOL_BLANK && symbol < SYMBOL_FLAG ? &digits[symbol] : &marks[symbol], ink);
    }
}
