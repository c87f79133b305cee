#include "tetris/view/block_art.h"

#include "base/memory.h"
#include "base/number.h"

enum figure {
    FIGURE_CLEAR,
    FIGURE_FLAT,
    FIGURE_HINT,
    FIGURE_GHOST,
    FIGURE_GLOSSY,
    FIGURE_BRIGHT,
    FIGURE_DULL,
    FIGURE_GARBAGE,
    FIGURE_COUNT
};

enum art_colour {
    BASE,
    PAPER,
    LOWER_BASE,
    LOWER_PAPER
};

/* A block's side is so many times these. */
enum {
    BEVELS_ACROSS = 8,
    LINES_ACROSS = 18,
    SEAMS_ACROSS = 36,
};

enum {
    PAIR_ROWS = 3,
    GHOST_FILL = 18,    /* percent of its colour */
    OUTLINE_LIGHT = 20, /* percent of white */
    FACE_BANDS = 6,
};

/* How each part is lit: percent of the way to white or, below zero, to black. */
static const struct lighting {
    int seam;
    int top;
    int left;
    int right;
    int bottom;
    int bands[FACE_BANDS];
    int glint;
} lightings[FIGURE_COUNT] = {
    [FIGURE_GLOSSY] = {-72, 62, 32, -28, -46, {36, 26, 16, 0, -7, -14}, 85},
    [FIGURE_BRIGHT] = {-45, 84, 60, -6, -22, {62, 52, 42, 26, 19, 12}, 100},
    [FIGURE_DULL] = {-45, 16, 8, -16, -28, {8, 8, 4, 0, 0, -6}, 8},
    [FIGURE_GARBAGE] = {-72, 30, 12, -35, -50, {-4, -8, -12, -16, -20, -24}, 45},
};

static colour lit(colour base, int percent)
{
    return percent >= 0 ? colour_mix(base, COLOUR_WHITE, percent)
                        : colour_mix(base, COLOUR_BLACK, -percent);
}

static int share_of(struct rect rect, int parts)
{
    return max_int((min_int(rect.width, rect.height) + parts / 2) / parts, 1);
}

static void round_corners(struct image *image, struct rect rect, colour paper)
{
    const int right = rect.x + rect.width - 1;
    const int bottom = rect.y + rect.height - 1;
    const struct point corners[] = {
        {rect.x, rect.y}, {right, rect.y}, {rect.x, bottom}, {right, bottom}};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        image_fill(image, (struct rect){corners[i].x, corners[i].y, 1, 1}, paper);
    }
}

static void draw_facets(struct image *image, struct rect body, int thickness, colour base,
                        const struct lighting *light)
{
    image_bevel(image, body, thickness, lit(base, light->left), lit(base, light->right));
    for (int i = 0; i < thickness; i++) {
        const struct rect ring = rect_inset(body, i, i);
        image_fill(image, rect_row(ring, 0), lit(base, light->top));
        image_fill(image, rect_row(ring, ring.height - 1), lit(base, light->bottom));
    }
}

static void draw_rivets(struct image *image, struct rect face, int side, colour ink, colour shadow)
{
    const struct rect inner = rect_inset(face, side, side);
    for (int i = 0; i < 2 * 2; i++) {
        const struct rect rivet = {inner.x + i % 2 * (inner.width - side),
                                   inner.y + i / 2 * (inner.height - side), side, side};
        image_fill(image, (struct rect){rivet.x + 1, rivet.y + 1, side, side}, shadow);
        image_fill(image, rivet, ink);
    }
}

static void draw_solid(struct image *image, struct rect rect, enum figure figure, colour base)
{
    const struct lighting *light = &lightings[figure];
    const int seam = share_of(rect, SEAMS_ACROSS);
    const int bevel = share_of(rect, BEVELS_ACROSS);
    const int line = share_of(rect, LINES_ACROSS);
    const struct rect body = {rect.x, rect.y, rect.width - seam, rect.height - seam};
    const struct rect face = rect_inset(body, bevel, bevel);
    image_fill(image, rect, lit(base, light->seam));
    draw_facets(image, body, bevel, base, light);
    round_corners(image, body, lit(base, light->seam));
    for (int y = 0; y < face.height; y++) {
        image_fill(image, rect_row(face, y), lit(base, light->bands[y * FACE_BANDS / face.height]));
    }
    const colour glint = lit(base, light->glint);
    if (figure == FIGURE_GARBAGE) {
        draw_rivets(image, face, line + 1, glint, lit(base, light->bottom));
    } else {
        image_fill(image, (struct rect){face.x + line, face.y + line, 2 * bevel, line}, glint);
        image_fill(image, (struct rect){face.x + line, face.y + line, line, bevel + 1}, glint);
    }
}

static void draw_outline(struct image *image, struct rect rect, enum figure figure, colour base,
                         colour paper)
{
    const int seam = share_of(rect, SEAMS_ACROSS);
    const int line = share_of(rect, LINES_ACROSS);
    const struct rect body = rect_inset(rect, seam, seam);
    const bool dark = colour_brightness(paper) < CHANNEL_MAX / 2;
    const colour edge = lit(base, dark ? OUTLINE_LIGHT : 0);
    image_fill(image, rect, paper);
    image_fill(image, body, edge);
    round_corners(image, body, paper);
    if (figure == FIGURE_GHOST) {
        image_fill(image, rect_inset(body, line, line), colour_mix(paper, base, GHOST_FILL));
        return;
    }
    /* A hint keeps only the corners. */
    const int corner = 2 * share_of(rect, BEVELS_ACROSS);
    image_fill(image, rect_inset(body, line + 1, line + 1), paper);
    image_fill(image, rect_inset(body, corner, 0), paper);
    image_fill(image, rect_inset(body, 0, corner), paper);
}

static void draw_figure(struct image *image, struct rect rect, enum figure figure, colour base,
                        colour paper)
{
    if (figure >= FIGURE_GLOSSY) {
        draw_solid(image, rect, figure, base);
    } else if (figure >= FIGURE_HINT) {
        draw_outline(image, rect, figure, base, paper);
    } else {
        image_fill(image, rect, figure == FIGURE_FLAT ? base : paper);
    }
}

static void draw_single(const struct sprite *sprite, struct image *image)
{
    draw_figure(image, image_bounds(image), (enum figure)sprite->shape, sprite->colours[BASE],
                sprite->colours[PAPER]);
}

static void draw_pair(const struct sprite *sprite, struct image *image)
{
    const enum figure upper = (enum figure)(sprite->shape / FIGURE_COUNT);
    const enum figure lower = (enum figure)(sprite->shape % FIGURE_COUNT);
    const int row = image->size.height / sprite->cells.height;
    const int top = upper == FIGURE_CLEAR ? -row : 0;
    const int height = PAIR_ROWS * row;
    const colour *colours = sprite->colours;
    draw_figure(image, (struct rect){0, top, image->size.width, height / 2}, upper, colours[BASE],
                colours[PAPER]);
    draw_figure(image, (struct rect){0, top + height / 2, image->size.width, height - height / 2},
                lower, colours[LOWER_BASE], colours[LOWER_PAPER]);
}

static int figure_of(struct square square)
{
    static const enum figure stats[SQUARE_KINDS] = {
        [SQUARE_CLEAR] = FIGURE_CLEAR,  [SQUARE_EMPTY] = FIGURE_FLAT,
        [SQUARE_HINT] = FIGURE_HINT,    [SQUARE_GHOST] = FIGURE_GHOST,
        [SQUARE_BLOCK] = FIGURE_GLOSSY, [SQUARE_FALLING] = FIGURE_BRIGHT,
        [SQUARE_FADED] = FIGURE_DULL,   [SQUARE_SPENT] = FIGURE_DULL,
    };
    const bool garbage = square.kind == SQUARE_BLOCK && square.block == BLOCK_GARBAGE;
    return (int)(garbage ? FIGURE_GARBAGE : stats[square.kind]);
}

struct sprite block_art_sprite(struct block_art art)
{
    return (struct sprite){draw_single, figure_of(art.square),
                           .colours = {[BASE] = art.base, [PAPER] = art.paper}};
}

struct sprite block_art_pair(struct block_art upper, struct block_art lower)
{
    return (struct sprite){draw_pair,
                           figure_of(upper.square) * FIGURE_COUNT + figure_of(lower.square),
                           .colours = {[BASE] = upper.base,
                                       [PAPER] = upper.paper,
                                       [LOWER_BASE] = lower.base,
                                       [LOWER_PAPER] = lower.paper}};
}
