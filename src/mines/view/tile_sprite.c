#include "mines/view/tile_sprite.h"

#include "base/number.h"
#include "mines/view/symbol_art.h"

enum tile_colour {
    FACE,
    LIGHT,
    SHADOW,
    INK,
    POLE
};

enum relief {
    RELIEF_SUNKEN,
    RELIEF_RAISED,
    RELIEF_CURSOR,
    RELIEF_COUNT
};

/* A sprite's shape is these as the digits of one number. */
struct recipe {
    enum relief relief;
    enum symbol symbol;
    enum symbol badge;
    int percent;
};

enum {
    PIXELS_PER_EDGE = 11, /* a tile is this many times as tall as its bevel is thick */
    PIXELS_PER_LINE = 60,
    GLOSS_BANDS = 6,
    DECIMAL = 10
};

/* In percent. */
enum {
    GLOSS = 36,     /* of the way to the light, at the top of a face */
    GRID_LINE = 16, /* of the way to black or white */
    BADGE_SIDE = 44,
    ODDS_WIDTH = 66, /* of the frame of each digit, of which it fills half */
    ODDS_HEIGHT = 80,
    ODDS_SHIFT = 18
};

static int pack(struct recipe recipe)
{
    const int marks = (recipe.percent * SYMBOL_OTHER + (int)recipe.badge) * SYMBOL_OTHER;
    return (marks + (int)recipe.symbol) * RELIEF_COUNT + (int)recipe.relief;
}

static struct recipe unpack(int shape)
{
    const int marks = shape / RELIEF_COUNT;
    return (struct recipe){(enum relief)(shape % RELIEF_COUNT), (enum symbol)(marks % SYMBOL_OTHER),
                           (enum symbol)(marks / SYMBOL_OTHER % SYMBOL_OTHER),
                           marks / SYMBOL_OTHER / SYMBOL_OTHER};
}

static int edge_thickness(const struct image *image)
{
    return max_int(min_int(image->size.width, image->size.height) / PIXELS_PER_EDGE, 2);
}

void tile_sprite_paint_button(struct image *image, colour face, colour light, colour shadow)
{
    const struct rect bounds = image_bounds(image);
    for (int y = 0; y < bounds.height; y++) {
        const int band = (bounds.height - 1 - y) * GLOSS_BANDS / bounds.height;
        image_fill(image, rect_row(bounds, y), colour_mix(face, light, GLOSS * band / GLOSS_BANDS));
    }
    image_bevel(image, bounds, edge_thickness(image), light, shadow);
}

/* A line above and to the left, which with those of its neighbours makes a grid. */
static void paint_sunken(struct image *image, colour face)
{
    const struct size size = image->size;
    const int line = 1 + size.height / PIXELS_PER_LINE;
    image_fill(image, image_bounds(image),
               colour_mix(face, colour_legible(COLOUR_DEFAULT, face), GRID_LINE));
    image_fill(image, (struct rect){line, line, size.width, size.height}, face);
}

static void paint_odds(struct image *image, int percent, colour ink)
{
    const struct rect square = image->frame;
    const int shift = square.width * ODDS_SHIFT / PERCENT;
    image->frame = rect_centre(square, (struct size){square.width * ODDS_WIDTH / PERCENT,
                                                     square.height * ODDS_HEIGHT / PERCENT});
    image->frame.x -= shift;
    symbol_art_digit(image, percent / DECIMAL, ink);
    image->frame.x += 2 * shift;
    symbol_art_digit(image, percent % DECIMAL, ink);
}

/* In the top right corner: a dot as it is, and any other on a disc. */
static void paint_badge(struct image *image, enum symbol badge, colour face)
{
    static const struct vector centre = {0.5, 0.5};
    const int side = image->frame.width * BADGE_SIDE / PERCENT;
    const colour disc = colour_legible(COLOUR_DEFAULT, face);
    image->frame = (struct rect){image->size.width - side, 0, side, side};
    if (badge != SYMBOL_CLUE) {
        image_disc(image, centre, centre.x, disc);
    }
    symbol_art_draw(image, badge, badge == SYMBOL_CLUE ? disc : face, face);
}

static void paint_tile(const struct sprite *sprite, struct image *image)
{
    const colour *colours = sprite->colours;
    const struct recipe recipe = unpack(sprite->shape);
    if (recipe.relief == RELIEF_RAISED) {
        tile_sprite_paint_button(image, colours[FACE], colours[LIGHT], colours[SHADOW]);
    } else if (recipe.relief == RELIEF_CURSOR) {
        tile_sprite_paint_button(image, colours[FACE], COLOUR_WHITE, colours[FACE]);
        image_bevel(image, image_bounds(image), edge_thickness(image) - 1, colours[SHADOW],
                    colours[SHADOW]);
    } else {
        paint_sunken(image, colours[FACE]);
    }
    image_frame_square(image, image_bounds(image));
    if (recipe.percent > 0) {
        paint_odds(image, recipe.percent, colours[INK]);
    } else {
        symbol_art_draw(image, recipe.symbol, colours[INK], colours[POLE]);
    }
    if (recipe.badge != SYMBOL_BLANK) {
        paint_badge(image, recipe.badge, colours[FACE]);
    }
}

void tile_sprite_lay(struct canvas *canvas, struct rect rect, const struct tile_view *view,
                     const struct tile_design *design)
{
    const enum relief resting = design->raised ? RELIEF_RAISED : RELIEF_SUNKEN;
    const struct recipe recipe = {
        .relief = view->under_cursor ? RELIEF_CURSOR : resting,
        .symbol = view->note.percent > 0 ? SYMBOL_BLANK : symbol_of(&design->glyph),
        .badge = symbol_of(&view->note.badge),
        .percent = view->note.percent,
    };
    if (recipe.symbol != SYMBOL_OTHER && recipe.badge != SYMBOL_OTHER) {
        canvas_sprite(canvas, rect,
                      (struct sprite){paint_tile, pack(recipe),
                                      .colours = {[FACE] = design->face,
                                                  [LIGHT] = design->light,
                                                  [SHADOW] = design->shadow,
                                                  [INK] = design->ink,
                                                  [POLE] = design->pole}});
    }
}
