#include "tetris/view/shades.h"

#include "base/memory.h"
#include "base/number.h"
#include "tetris/spec.h"

/* How far one colour is mixed with another, in percent. */
enum {
    TO_LIGHT = 60,
    TO_BRIGHT = 30,
    TO_SECOND = 15,
    TO_SHADOW = 50,
    TO_GHOST = 38,
    GHOST_LIGHT = 25, /* without it, a blue ghost is lost in a dark well */
    TO_OUTLINE = 62,
    TO_FADED = 55,
    TO_GRID = 10,
};

enum {
    RAMP_REACH = 40 /* a colour further than this from every ramp's is shaded by mixing */
};

struct ramp {
    colour stands_for;
    colour light;
    colour bright; /* the face of a falling piece */
    colour face;
    colour second;
    colour shadow;
    colour ghost; /* in a dark well */
};

/* Entries of the 256. Fitting mixed shades to those would merge some and shift others' hue. */
static const struct ramp ramps[] = {
    {0x00F0F0, 0xAFFFFF, 0x5FFFFF, 0x00D7FF, 0x00AFD7, 0x005F87, 0x005F5F}, /* cyan */
    {0xF0F000, 0xFFFFD7, 0xFFFF5F, 0xFFD700, 0xD7AF00, 0x875F00, 0x5F5F00}, /* yellow */
    {0xA000F0, 0xD7AFFF, 0xD787FF, 0xAF5FFF, 0x875FD7, 0x5F0087, 0x5F0087}, /* purple */
    {0x00F000, 0xAFFFAF, 0x5FFF5F, 0x00D700, 0x00AF00, 0x005F00, 0x005F00}, /* green */
    {0xF00000, 0xFFAFAF, 0xFF5F5F, 0xFF0000, 0xD70000, 0x870000, 0x5F0000}, /* red */
    {0x0000F0, 0x87AFFF, 0x5F87FF, 0x005FFF, 0x005FD7, 0x000087, 0x000087}, /* blue */
    {0xF0A000, 0xFFD787, 0xFFAF5F, 0xFF8700, 0xD75F00, 0x875F00, 0x875F00}, /* orange */
    {0x66CCCC, 0xD7FFFF, 0x87FFFF, 0x5FD7D7, 0x5FAFAF, 0x008787, 0x005F5F}, /* aqua */
    {0xE6CF7A, 0xFFFFD7, 0xFFFFAF, 0xD7D787, 0xD7AF5F, 0x87875F, 0x5F5F00}, /* sand */
    {0xC08AE6, 0xD7D7FF, 0xD7AFFF, 0xAF87FF, 0xAF87D7, 0x5F5F87, 0x5F0087}, /* lilac */
    {0x85CC70, 0xD7FFD7, 0xAFFF87, 0x87D75F, 0x5FAF5F, 0x5F875F, 0x005F00}, /* leaf */
    {0xE6667F, 0xFFD7D7, 0xFF87AF, 0xFF5F87, 0xD75F87, 0x875F5F, 0x5F0000}, /* rose */
    {0x668AE6, 0xAFD7FF, 0x87AFFF, 0x5F87FF, 0x5F87D7, 0x5F5FAF, 0x000087}, /* cornflower */
    {0xE6955C, 0xFFD7AF, 0xFFAF87, 0xFF875F, 0xD7875F, 0xAF5F00, 0x875F00}, /* peach */
    {0x56B4E9, 0xD7FFFF, 0x87D7FF, 0x5FAFFF, 0x5FAFD7, 0x005F87, 0x005F5F}, /* sky */
    {0xFFFF5F, 0xFFFFFF, 0xFFFFAF, 0xFFFF5F, 0xD7D75F, 0x878700, 0x5F5F00}, /* lemon */
    {0xCC79A7, 0xFFD7FF, 0xFFAFD7, 0xD787AF, 0xAF5F87, 0x87005F, 0x5F005F}, /* pink */
    {0x009E4F, 0x87FFAF, 0x00D787, 0x00AF5F, 0x00875F, 0x005F00, 0x005F00}, /* emerald */
    {0xD55E00, 0xFFAF87, 0xFF875F, 0xD75F00, 0xAF5F00, 0x870000, 0x5F0000}, /* vermilion */
    {0x005FD7, 0x87D7FF, 0x0087FF, 0x005FD7, 0x005FAF, 0x00005F, 0x000087}, /* cobalt */
    {0xFFAF00, 0xFFFFAF, 0xFFD75F, 0xFFAF00, 0xD7AF00, 0x875F00, 0x875F00}, /* amber */
    {0x00A5C8, 0x87D7FF, 0x00D7FF, 0x00AFD7, 0x0087AF, 0x005F87, 0x005F5F}, /* teal */
    {0xDC3C46, 0xFFD7D7, 0xFF8787, 0xFF5F5F, 0xD75F5F, 0xAF0000, 0x5F0000}, /* coral */
    {0x9650D2, 0xD7AFFF, 0xAF87FF, 0x875FD7, 0x875FAF, 0x5F0087, 0x5F0087}, /* violet */
    {0x46AA46, 0xAFFFAF, 0x5FD75F, 0x5FAF5F, 0x00AF5F, 0x005F00, 0x005F00}, /* grass */
    {0xF07819, 0xFFD7AF, 0xFFAF5F, 0xFF8700, 0xFF5F00, 0xAF5F00, 0x875F00}, /* tangerine */
};

static int squared_distance(colour from, colour to)
{
    const struct rgb a = colour_split(from);
    const struct rgb b = colour_split(to);
    const struct rgb gap = {a.red - b.red, a.green - b.green, a.blue - b.blue};
    return gap.red * gap.red + gap.green * gap.green + gap.blue * gap.blue;
}

/* NULL if none is near. */
static const struct ramp *nearest_ramp(colour face)
{
    const struct ramp *nearest = NULL;
    int least = RAMP_REACH * RAMP_REACH;
    for (size_t i = 0; i < COUNT_OF(ramps) && least > 0; i++) {
        const int distance = squared_distance(face, ramps[i].stands_for);
        if (distance < least) {
            nearest = &ramps[i];
            least = distance;
        }
    }
    return nearest;
}

static colour face_of(const struct look *look, enum block block)
{
    return look->colours[block == BLOCK_GARBAGE ? TETRIS_ROLE_GARBAGE
                                                : TETRIS_ROLE_I + ((int)block - BLOCK_I)];
}

static colour empty_colour(const struct look *look, bool odd)
{
    return colour_mix(look->colours[TETRIS_ROLE_WELL], look->colours[TETRIS_ROLE_GRID],
                      odd ? TO_GRID : 0);
}

static struct ramp mixed_ramp(colour face, colour well)
{
    return (struct ramp){
        .light = colour_mix(face, COLOUR_WHITE, TO_LIGHT),
        .bright = colour_mix(face, COLOUR_WHITE, TO_BRIGHT),
        .face = face,
        .second = colour_mix(face, COLOUR_BLACK, TO_SECOND),
        .shadow = colour_mix(face, COLOUR_BLACK, TO_SHADOW),
        .ghost = colour_mix(colour_mix(face, COLOUR_WHITE, GHOST_LIGHT),
                            well == COLOUR_DEFAULT ? COLOUR_BLACK : well, PERCENT - TO_GHOST),
    };
}

static struct shades tinted(struct shades shades, colour tint, int percent)
{
    return (struct shades){
        colour_mix(shades.light, tint, percent), colour_mix(shades.face, tint, percent),
        colour_mix(shades.second, tint, percent), colour_mix(shades.shadow, tint, percent)};
}

static struct shades piece_shades(const struct look *look, struct square square)
{
    const colour well = look->colours[TETRIS_ROLE_WELL];
    const colour face = face_of(look, square.block);
    const struct ramp *picked = look->true_colour ? NULL : nearest_ramp(face);
    const struct ramp ramp = picked != NULL ? *picked : mixed_ramp(face, well);
    const struct shades resting = {ramp.light, ramp.face, ramp.second, ramp.shadow};
    if (square.kind == SQUARE_GHOST) {
        const bool pale = picked != NULL && colour_brightness(well) > CHANNEL_MAX / 2;
        const colour fill = pale ? ramp.light : ramp.ghost;
        const colour edge = picked != NULL ? ramp.second : colour_mix(well, face, TO_OUTLINE);
        return (struct shades){edge, fill, fill, edge};
    }
    if (square.kind == SQUARE_FALLING) {
        return (struct shades){ramp.light, ramp.bright, ramp.face, ramp.second};
    }
    if (square.kind == SQUARE_BLOCK) {
        return resting;
    }
    /* Few of the 256 are dim and have a hue, but there are greys enough. */
    const int grey = colour_brightness(ramp.face);
    const struct ramp dim =
        mixed_ramp(look->true_colour ? face : colour_join((struct rgb){grey, grey, grey}), well);
    return tinted((struct shades){dim.light, dim.face, dim.second, dim.shadow}, well, TO_FADED);
}

static int rounded_percent(struct glow glow)
{
    return clamp_int((glow.percent + GLOW_STEP / 2) / GLOW_STEP * GLOW_STEP, 0, PERCENT);
}

colour shades_glowing(colour plain, struct glow glow)
{
    return colour_mix(plain, glow.tint, rounded_percent(glow));
}

struct shades shades_flat(colour paper)
{
    return (struct shades){paper, paper, paper, paper};
}

struct shades shades_of(const struct look *look, struct square square, bool odd)
{
    const struct shades plain = square.kind >= SQUARE_GHOST ? piece_shades(look, square)
                                                            : shades_flat(empty_colour(look, odd));
    return square.glow.percent > 0 ? tinted(plain, square.glow.tint, rounded_percent(square.glow))
                                   : plain;
}

colour shades_base(const struct look *look, struct square square, bool odd)
{
    colour base = empty_colour(look, odd);
    if (square.kind == SQUARE_HINT) {
        base = look_text(look, ROLE_ACCENT, TETRIS_ROLE_WELL).ink;
    } else if (square.kind == SQUARE_FADED || square.kind == SQUARE_SPENT) {
        base = colour_mix(face_of(look, square.block), look->colours[TETRIS_ROLE_WELL], TO_FADED);
    } else if (square.kind >= SQUARE_GHOST) {
        base = face_of(look, square.block);
    }
    return shades_glowing(base, square.glow);
}
