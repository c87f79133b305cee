#include "mines/view/tiles.h"

#include "mines/spec.h"
#include "mines/view/bevel.h"
#include "ui/text.h"

/* In percent of the way to the colour of light or shadow. */
enum {
    GLEAM = 30,
    PALE_CURSOR = 65,
    BEVEL = 85,
    GRID_LINE = 35
};

/* What a tile shows, whatever its size. */
struct picture {
    struct glyph glyph;
    int ink;
    int paper;
    bool raised;
};

static struct picture picture_of(const struct look *look, enum tile tile)
{
    switch (tile) {
    case TILE_EMPTY:
        return (struct picture){{""}, ROLE_MINE, ROLE_OPEN, false};
    case TILE_COVERED:
        return (struct picture){{""}, ROLE_MINE, ROLE_COVERED, true};
    case TILE_FLAG:
        return (struct picture){look->glyphs[GLYPH_FLAG], ROLE_FLAG, ROLE_COVERED, true};
    case TILE_QUESTION:
        return (struct picture){look->glyphs[GLYPH_QUESTION], ROLE_MINE, ROLE_COVERED, true};
    case TILE_EXPLODED:
        return (struct picture){look->glyphs[GLYPH_EXPLODED], ROLE_MINE, ROLE_EXPLODED, false};
    case TILE_MINE:
        return (struct picture){look->glyphs[GLYPH_MINE], ROLE_MINE, ROLE_OPEN, false};
    case TILE_WRONG_FLAG:
        return (struct picture){look->glyphs[GLYPH_WRONG_FLAG], ROLE_FLAG, ROLE_OPEN, false};
    default:
        return (struct picture){
            {{(char)('0' + tile)}}, ROLE_NUMBER_1 + (int)tile - 1, ROLE_OPEN, false};
    }
}

static struct point middle_of(struct rect rect)
{
    return (struct point){rect.x + (rect.width - 1) / 2, rect.y + (rect.height - 1) / 2};
}

static void draw_glyph(struct canvas *canvas, struct rect rect, const struct glyph *glyph,
                       struct style style)
{
    const struct point middle = middle_of(rect);
    canvas_text(canvas, middle.x, middle.y, glyph->text, style);
}

/* One character can hold only one edge, so the underline supplies the one along the bottom. */
static void draw_lower_edges(struct canvas *canvas, struct rect rect, struct style style)
{
    const struct style underlined = style_with(style, STYLE_UNDERLINE);
    const int right = rect.x + rect.width - 1;
    canvas_fill(canvas, rect_row(rect, rect.height - 1), ' ', underlined);
    canvas_fill(canvas, (struct rect){right, rect.y, 1, rect.height}, L'▕', style);
    canvas_put(canvas, right, rect.y + rect.height - 1, L'▕', underlined);
}

static void draw_bevel(struct canvas *canvas, const struct look *look, struct rect rect,
                       colour paper)
{
    const struct style light = {look->colours[ROLE_LIGHT], paper, 0};
    const struct style shadow = {colour_mix(paper, look->colours[ROLE_SHADOW], BEVEL), paper, 0};
    const int right = rect.x + rect.width - 1;
    canvas_fill(canvas, rect_row(rect, 0), L'▔', light);
    canvas_fill(canvas, rect_row(rect, rect.height - 1), L'▂', shadow);
    canvas_fill(canvas, (struct rect){right, rect.y, 1, rect.height}, L'▐', shadow);
    canvas_put(canvas, right, rect.y + rect.height - 1, L'▟', shadow);
}

/* It is paler on an open cell, so that it does not hide whether the cell is open. */
static colour cursor_paper(const struct look *look, const struct picture *picture)
{
    return colour_mix(look->colours[ROLE_CURSOR], look->colours[ROLE_LIGHT],
                      picture->raised ? 0 : PALE_CURSOR);
}

/* The inks of a dark theme wash out on a light cursor, and the other way round. */
static colour glyph_ink(const struct look *look, const struct picture *picture, colour paper)
{
    const colour plain = colour_legible(COLOUR_DEFAULT, paper);
    const bool inverted = plain != colour_legible(COLOUR_DEFAULT, look->colours[picture->paper]);
    return inverted ? plain : colour_legible(look->colours[picture->ink], paper);
}

static colour shaded_paper(const struct look *look, const struct picture *picture,
                           bool under_cursor, const struct tile_note *note)
{
    if (under_cursor && note->tint != TINT_STRONG) {
        return cursor_paper(look, picture);
    }
    return note->tint == TINT_NONE ? look->colours[picture->paper] : note->paper;
}

static void draw_badge(struct canvas *canvas, struct rect rect, const struct glyph *badge,
                       struct style style)
{
    const struct point middle = middle_of(rect);
    canvas_text(canvas, middle.x + 1, middle.y, badge->text, style);
}

/* For those who cannot tell its colour from grey. A label of two columns moves it, or yields. */
static void draw_cursor_mark(struct canvas *canvas, struct rect rect, const struct glyph *glyph,
                             struct style style)
{
    const struct point middle = middle_of(rect);
    const int x = middle.x + (text_width(glyph->text) > 1 ? 2 : 1);
    if (x < rect.x + rect.width) {
        canvas_put(canvas, x, middle.y, L'‹', style);
    } else {
        canvas_text(canvas, middle.x, middle.y, " ‹", style);
    }
}

/* Labels that fill their tiles would run together, so every other one is bold. */
static unsigned label_weight(struct rect rect, const struct glyph *label)
{
    const int width = text_width(label->text);
    const bool alternate = width == rect.width && rect.x / rect.width % 2 == 1;
    return width <= 1 || alternate ? STYLE_BOLD : 0;
}

static void draw_shaded(struct canvas *canvas, const struct look *look, struct rect rect,
                        const struct picture *picture, bool under_cursor,
                        const struct tile_note *note)
{
    const colour shadow = look->colours[ROLE_SHADOW];
    const colour paper = shaded_paper(look, picture, under_cursor, note);
    const bool detailed = rect.height > 1 && bevel_is_shaded(look);
    struct style style = {glyph_ink(look, picture, paper), paper, STYLE_BOLD};
    const bool tinted = note->tint != TINT_NONE;
    if (tinted) {
        style.ink = colour_legible(COLOUR_DEFAULT, paper);
        style.attributes = label_weight(rect, &picture->glyph);
    }
    canvas_fill(canvas, rect, ' ', (struct style){shadow, paper, 0});
    if (detailed && picture->raised) {
        draw_bevel(canvas, look, rect, paper);
    } else if (detailed) {
        draw_lower_edges(canvas, rect,
                         (struct style){colour_mix(paper, shadow, GRID_LINE), paper, 0});
    } else if (picture->raised) {
        draw_lower_edges(canvas, rect, (struct style){shadow, paper, 0});
        if (rect.height == 1) {
            /* There is no room for a lit edge, so the whole left half catches the light. */
            style.paper =
                colour_mix(paper, look->colours[ROLE_LIGHT], under_cursor || tinted ? 0 : GLEAM);
            style.attributes |= STYLE_UNDERLINE;
            /* The cursor is all in one style, which makes it cheaper to move. */
            const struct style edge = {shadow, style.paper, STYLE_UNDERLINE};
            canvas_put(canvas, rect.x, rect.y, ' ', under_cursor ? style : edge);
        }
    }
    draw_glyph(canvas, rect, &picture->glyph, style);
    draw_badge(canvas, rect, &note->badge, style);
    if (under_cursor) {
        style.ink = colour_legible(COLOUR_DEFAULT, paper);
        draw_cursor_mark(canvas, rect, &picture->glyph, style);
    }
}

/* Among eight colours a dark tint turns into its bright hue, on which only black can be read. */
static struct style marked_style(const struct look *look, colour paper)
{
    return look->depth == DEPTH_NONE ? STYLE_TERMINAL : (struct style){COLOUR_BLACK, paper, 0};
}

static struct style plain_style(const struct look *look, const struct picture *picture,
                                bool under_cursor, const struct tile_note *note)
{
    if (under_cursor) {
        return look_selection(look);
    }
    if (note->tint != TINT_NONE) {
        return marked_style(look, note->paper);
    }
    if (picture->paper == ROLE_EXPLODED) {
        return style_with(marked_style(look, look->colours[ROLE_EXPLODED]),
                          look->depth == DEPTH_NONE ? STYLE_REVERSE : 0);
    }
    return look->sparse ? STYLE_TERMINAL : look_text(look, picture->ink, picture->paper);
}

/* With few colours or none, shapes alone tell a covered cell from an open one. */
static void draw_plain(struct canvas *canvas, const struct look *look, struct rect rect,
                       const struct picture *picture, bool under_cursor,
                       const struct tile_note *note)
{
    struct style style = plain_style(look, picture, under_cursor, note);
    const bool blank = picture->glyph.text[0] == '\0';
    canvas_fill(canvas, rect, ' ', style);
    if (picture->raised && rect.height > 1) {
        canvas_frame(canvas, rect, style);
    } else if (picture->raised && blank) {
        draw_glyph(canvas, rect, &look->glyphs[GLYPH_COVERED], style);
    }
    if (note->tint == TINT_STRONG && !under_cursor) {
        style = style_with(style, STYLE_UNDERLINE);
    }
    draw_glyph(canvas, rect, &picture->glyph,
               style.paper == COLOUR_DEFAULT ? style_with(style, STYLE_BOLD) : style);
    draw_badge(canvas, rect, &note->badge, style);
}

void tile_draw_noted(struct canvas *canvas, const struct look *look, struct rect rect,
                     enum tile tile, bool under_cursor, const struct tile_note *note)
{
    struct picture picture = picture_of(look, tile);
    if (note->label.text[0] != '\0') {
        picture.glyph = note->label;
    }
    if (look->depth == DEPTH_RICH) {
        draw_shaded(canvas, look, rect, &picture, under_cursor, note);
    } else if (look->sparse) {
        draw_plain(canvas, look, rect, &picture, false, note);
    } else {
        draw_plain(canvas, look, rect, &picture, under_cursor, note);
    }
    if (under_cursor && look->sparse) {
        canvas_show_cursor(canvas, middle_of(rect));
    } else if (under_cursor) {
        canvas_place_cursor(canvas, middle_of(rect));
    }
}

void tile_draw(struct canvas *canvas, const struct look *look, struct rect rect, enum tile tile,
               bool under_cursor)
{
    tile_draw_noted(canvas, look, rect, tile, under_cursor, &(struct tile_note){.tint = TINT_NONE});
}
