#include "mines/view/face.h"

#include "base/memory.h"
#include "base/number.h"
#include "mines/view/edges.h"
#include "mines/view/symbol.h"
#include "mines/view/tile_sprite.h"
#include "ui/bevel.h"

enum {
    FEATURE_COLUMNS = 4,
    BALL_COLUMNS = FEATURE_COLUMNS + 2,
    BALL_ROWS = 3,
    SHADING = 14 /* percent of the way to black, at the rim of the ball */
};

enum face_colour {
    BUTTON,
    LIGHT,
    SHADOW,
    SKIN,
    FEATURES
};

/* In the order of the symbols. */
static const struct {
    const char *small[2];
    const char *large[BALL_ROWS];
} features[] = {
    {{" ▖▗ ", "╰──╯"}, {" ▖▗ ", " ▘▝ ", "╰──╯"}},
    {{" ▖▗ ", " () "}, {"▄  ▄", "▀  ▀", " () "}},
    {{" ×× ", "╭──╮"}, {"    ", "✖  ✖", "╭──╮"}},
    {{"▄▖▗▄", "╰──╯"}, {"▄▄▄▄", "▀▘▝▀", "╰──╯"}},
};

static bool is_expression(enum symbol symbol)
{
    return symbol >= SYMBOL_CALM && symbol <= SYMBOL_VICTORIOUS;
}

static void paint_eye(struct image *image, enum symbol symbol, struct vector at, colour ink)
{
    static const struct {
        double open, wide, cross, line, lens;
    } eye = {0.048, 0.062, 0.055, 0.04, 0.105};
    if (symbol == SYMBOL_DEAD) {
        for (int side = -1; side <= 1; side += 2) {
            const struct vector stroke[] = {{at.x - eye.cross, at.y - side * eye.cross},
                                            {at.x + eye.cross, at.y + side * eye.cross}};
            image_line(image, stroke, COUNT_OF(stroke), eye.line, ink);
        }
    } else if (symbol == SYMBOL_VICTORIOUS) {
        image_disc(image, at, eye.lens, ink);
    } else {
        image_disc(image, at, symbol == SYMBOL_TENSE ? eye.wide : eye.open, ink);
    }
}

static void paint_face(const struct sprite *sprite, struct image *image)
{
    static const struct {
        struct vector centre, lit, eyes[2], spectacles[2];
        double outline, skin, glow, line;
    } head = {{0.5, 0.5},
              {0.48, 0.475},
              {{0.38, 0.42}, {0.62, 0.42}},
              {{0.2, 0.35}, {0.8, 0.35}},
              0.37,
              0.345,
              0.305,
              0.045};
    static const struct arc mouths[] = {
        {{0.5, 0.52}, {0.19, 0.17}, 25, 155},
        {{0.5, 0.66}, {0.06, 0.075}, 0, 360},
        {{0.5, 0.75}, {0.16, 0.13}, 210, 330},
        {{0.5, 0.55}, {0.19, 0.16}, 20, 160},
    };
    const colour *colours = sprite->colours;
    const enum symbol symbol = (enum symbol)sprite->shape;
    tile_sprite_paint_button(image, colours[BUTTON], colours[LIGHT], colours[SHADOW]);
    image_frame_square(image, image_bounds(image));
    image_disc(image, head.centre, head.outline, colours[FEATURES]);
    image_disc(image, head.centre, head.skin, colour_mix(colours[SKIN], COLOUR_BLACK, SHADING));
    image_disc(image, head.lit, head.glow, colours[SKIN]);
    for (size_t i = 0; i < COUNT_OF(head.eyes); i++) {
        paint_eye(image, symbol, head.eyes[i], colours[FEATURES]);
    }
    if (symbol == SYMBOL_VICTORIOUS) {
        image_line(image, head.spectacles, COUNT_OF(head.spectacles), head.line, colours[FEATURES]);
    }
    image_arc(image, mouths[symbol - SYMBOL_CALM], head.line, colours[FEATURES]);
}

static struct style skin_style(const struct look *look)
{
    const struct style style = look_style(look, ROLE_FACE_TEXT, ROLE_FACE);
    return look->depth == DEPTH_NONE ? style_with(style, STYLE_REVERSE) : style;
}

static void draw_one_row(struct canvas *canvas, const struct look *look, struct rect rect,
                         const char *text, bool pressed)
{
    struct style style = look_style(look, ROLE_FACE_TEXT, ROLE_FACE);
    const bool shaded = edges_are_shaded(look);
    style.attributes = shaded ? STYLE_BOLD : pressed * STYLE_REVERSE;
    canvas_put(canvas, rect.x, rect.y, shaded ? ' ' : '[', style);
    canvas_text(canvas, rect.x + 1, rect.y, text, style);
    canvas_put(canvas, rect.x + rect.width - 1, rect.y, shaded ? ' ' : ']', style);
}

/* The two sides that round the ball off. They are in shadow while it is pressed. */
static void draw_rim(struct canvas *canvas, const struct look *look, struct rect rect,
                     colour behind, bool pressed)
{
    static const wchar_t rims[][BALL_ROWS + 1] = {L"▟█▜", L"▙█▛"};
    const colour rim = colour_mix(look->colours[ROLE_FACE], COLOUR_BLACK, pressed * 2 * SHADING);
    for (int side = 0; side < 2; side++) {
        for (int y = 0; y < rect.height; y++) {
            canvas_put(canvas, rect.x + side * (rect.width - 1), rect.y + y,
                       (uint32_t)rims[side][y], (struct style){rim, behind, 0});
        }
    }
}

static void draw_features(struct canvas *canvas, const struct scene *scene, struct rect rect,
                          const struct glyph *glyph)
{
    const enum symbol symbol = symbol_of(glyph);
    const struct style style = skin_style(scene->look);
    canvas_fill(canvas, rect, ' ', style);
    if (!is_expression(symbol)) {
        canvas_label(canvas, rect_row(rect, (rect.height - 1) / 2), ALIGN_CENTRE, glyph->text,
                     style);
        return;
    }
    const int index = (int)symbol - SYMBOL_CALM;
    const char *const *rows =
        rect.height < BALL_ROWS ? features[index].small : features[index].large;
    for (int y = 0; y < rect.height; y++) {
        canvas_text(canvas, rect.x, rect.y + y, rows[y], style);
    }
}

struct size face_size(int rows)
{
    return (struct size){max_int(2 * rows, FEATURE_COLUMNS), rows};
}

void face_draw(struct canvas *canvas, const struct scene *scene, struct rect rect,
               enum mines_glyph expression, bool pressed)
{
    const struct look *look = scene->look;
    const struct glyph *glyph = &look->glyphs[expression];
    const colour button = look->colours[ROLE_COVERED];
    const colour light = look->colours[pressed ? ROLE_SHADOW : ROLE_LIGHT];
    const colour shadow = look->colours[pressed ? ROLE_LIGHT : ROLE_SHADOW];
    const colour frame = look->colours[ROLE_FRAME];
    const bool bevelled = edges_are_shaded(look) && rect.height > BALL_ROWS;
    const enum symbol symbol = symbol_of(glyph);
    const bool pictured = look->pictures != PICTURES_OFF && is_expression(symbol);
    if (bevelled) {
        bevel_draw(canvas, rect, (struct bevel){light, button, button, shadow, frame});
    }
    if (rect.height == 1) {
        draw_one_row(canvas, look, rect, symbol_text(scene, glyph), pressed);
    } else if (rect.height < BALL_ROWS) {
        draw_features(canvas, scene, rect, glyph);
    } else {
        const struct rect ball = rect_centre(rect, (struct size){BALL_COLUMNS, BALL_ROWS});
        draw_rim(canvas, look, ball, bevelled ? button : frame, pressed);
        draw_features(canvas, scene, rect_inset(ball, 1, 0), glyph);
    }
    if (pictured) {
        canvas_sprite(canvas, rect,
                      (struct sprite){paint_face, (int)symbol,
                                      .colours = {[BUTTON] = button,
                                                  [LIGHT] = light,
                                                  [SHADOW] = shadow,
                                                  [SKIN] = look->colours[ROLE_FACE],
                                                  [FEATURES] = look->colours[ROLE_FACE_TEXT]}});
    } else if (bevelled) {
        bevel_draw_left_edge(canvas, rect, light, frame);
    } else if (rect.height < BALL_ROWS) {
        edges_beside(canvas, look, rect, !pressed);
    }
}
