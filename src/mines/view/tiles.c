#include "mines/view/tiles.h"

#include "mines/spec.h"
#include "mines/view/block_art.h"
#include "mines/view/edges.h"
#include "mines/view/symbol.h"
#include "mines/view/tile_sprite.h"
#include "ui/bevel.h"

/* What the parts of one tile are drawn from. */
struct job {
    struct canvas *canvas;
    const struct scene *scene;
    struct rect rect;
    const struct tile_view *view;
    struct tile_design design;
};

static struct point middle_of(struct rect rect)
{
    return (struct point){rect.x + (rect.width - 1) / 2, rect.y + (rect.height - 1) / 2};
}

static bool has_block_art(const struct job *job)
{
    const struct glyph *glyph = &job->design.glyph;
    /* The smallest has no room for a badge, and is no better than an emoji. */
    const bool yields = job->rect.height == 2 && (job->view->note.badge.text[0] != '\0' ||
                                                  symbol_text(job->scene, glyph) != glyph->text);
    return !job->scene->look->ascii && !yields &&
           block_art_exists(symbol_of(glyph), job->rect.height);
}

/* Digits that fill their tiles would run together, so every other pair is set apart. */
static void draw_small_odds(const struct job *job, struct style style)
{
    static const wchar_t *const numerals[] = {L"⁰¹²³⁴⁵⁶⁷⁸⁹", L"₀₁₂₃₄₅₆₇₈₉"};
    const bool odd = job->view->cell.x % 2 == 1;
    for (int i = 0; i < job->rect.width; i++) {
        const char digit = job->design.glyph.text[i];
        if (job->scene->look->ascii) {
            style.attributes = odd ? STYLE_REVERSE : 0;
        }
        canvas_put(job->canvas, job->rect.x + i, job->rect.y,
                   (uint32_t)(job->scene->look->ascii ? digit : numerals[odd][digit - '0']), style);
    }
}

static void draw_symbols(const struct job *job, struct style style, colour pole, colour top_edge)
{
    const struct rect rect = job->rect;
    const struct glyph *badge = &job->view->note.badge;
    const struct point middle = middle_of(rect);
    int badge_x = middle.x + 1;
    if (job->view->note.percent > 0 && rect.height == 1) {
        draw_small_odds(job, style);
    } else if (has_block_art(job)) {
        /* Some fonts have no bold blocks, and some terminals make bold a paler colour. */
        const struct block_inks inks = {style.ink, style.paper, pole, top_edge,
                                        style.attributes & STYLE_REVERSE};
        block_art_draw(job->canvas, rect, symbol_of(&job->design.glyph), inks);
        badge_x = rect.x + rect.width - 2;
    } else {
        const struct glyph *glyph = &job->design.glyph;
        const char *text = badge->text[0] == '\0' ? symbol_text(job->scene, glyph) : glyph->text;
        canvas_text(job->canvas, middle.x, middle.y, text, style);
    }
    canvas_text(job->canvas, badge_x, middle.y, badge->text, style);
}

/* Where there is no room for edges, or no glyph for them. The cursor is underlined. */
static void draw_flat(const struct job *job)
{
    const struct tile_design *design = &job->design;
    const colour face = tile_chequered_face(design, job->view);
    const unsigned line = job->view->under_cursor ? STYLE_UNDERLINE : 0;
    const struct style blank = {colour_legible(COLOUR_DEFAULT, face), face, 0};
    canvas_fill(job->canvas, job->rect, ' ', blank);
    canvas_fill(job->canvas, rect_row(job->rect, job->rect.height - 1), ' ',
                style_with(blank, line));
    draw_symbols(job, (struct style){design->ink, face, STYLE_BOLD | line}, design->pole, face);
}

/* Returns the colour of its left edge. */
static colour draw_bevelled(const struct job *job)
{
    const struct tile_design *design = &job->design;
    const struct rect rect = job->rect;
    const bool edged = design->raised || job->view->under_cursor;
    const colour face = edged ? design->face : tile_chequered_face(design, job->view);
    if (edged) {
        bevel_draw(job->canvas, rect,
                   (struct bevel){design->light, face, face, design->shadow, design->light});
    }
    /* A character has no room for an edge above it, and a broken edge looks worse than none. */
    const bool lettered = rect.height == 2 && design->glyph.text[0] != '\0' && !has_block_art(job);
    if (!edged || lettered) {
        canvas_fill(job->canvas, edged ? (struct rect){rect.x, rect.y, rect.width - 1, 1} : rect,
                    ' ', (struct style){face, face, 0});
    }
    draw_symbols(job, (struct style){design->ink, face, STYLE_BOLD}, design->pole, design->light);
    return edged ? design->light : face;
}

/* Among eight colours a dark tint turns into its bright hue, on which only black can be read. */
static struct style marked_style(const struct look *look, colour paper)
{
    return look->depth == DEPTH_NONE ? STYLE_TERMINAL : (struct style){COLOUR_BLACK, paper, 0};
}

static struct style plain_style(const struct job *job, bool highlighted)
{
    const struct look *look = job->scene->look;
    if (highlighted) {
        return look_selection(look);
    }
    if (job->view->note.tint != TINT_NONE) {
        return marked_style(look, job->view->note.paper);
    }
    if (job->view->tile == TILE_EXPLODED) {
        return style_with(marked_style(look, look->colours[ROLE_EXPLODED]),
                          look->depth == DEPTH_NONE ? STYLE_REVERSE : 0);
    }
    return look->low_bandwidth ? STYLE_TERMINAL
                               : (struct style){job->design.ink, job->design.face, 0};
}

/* With few colours or none, shapes alone tell a covered cell from an open one. */
static void draw_plain(const struct job *job)
{
    const struct look *look = job->scene->look;
    const struct rect rect = job->rect;
    const bool highlighted = job->view->under_cursor && !look->low_bandwidth;
    struct style style = plain_style(job, highlighted);
    canvas_fill(job->canvas, rect, ' ', style);
    if (job->design.raised && rect.height > 1 && !has_block_art(job)) {
        /* Two rows have no inside, so a character takes the place of the top. */
        const int lid = rect.height == 2 && job->design.glyph.text[0] != '\0';
        const struct rect whole = canvas_clip(job->canvas, rect);
        canvas_frame(job->canvas,
                     (struct rect){rect.x, rect.y - lid, rect.width, rect.height + lid}, style);
        job->canvas->clip = whole;
    } else if (job->design.raised && job->design.glyph.text[0] == '\0') {
        canvas_text(job->canvas, rect.x, rect.y, look->glyphs[GLYPH_COVERED].text, style);
    }
    if (job->view->note.tint == TINT_STRONG && !highlighted) {
        style = style_with(style, STYLE_UNDERLINE);
    }
    draw_symbols(job, style_with(style, style.paper == COLOUR_DEFAULT ? STYLE_BOLD : 0), style.ink,
                 style.paper);
}

bool tiles_overlap(const struct look *look, int tile_rows)
{
    return edges_are_shaded(look) && tile_rows > 1 && look->pictures == PICTURES_OFF;
}

void tiles_close(struct canvas *canvas, struct rect field, colour beyond)
{
    const struct rect column = rect_intersect(
        (struct rect){field.x + field.width - 1, field.y, 1, field.height}, canvas->clip);
    for (int y = column.y; column.width > 0 && y < column.y + column.height; y++) {
        const struct cell *cell = canvas_cell(canvas, column.x, y);
        const colour left = cell->code == L'▌' ? cell->style.ink : cell->style.paper;
        canvas_put(canvas, column.x, y, left == beyond ? ' ' : L'▌',
                   (struct style){left, beyond, 0});
    }
}

static void draw_left_edge(struct canvas *canvas, const struct look *look, struct rect rect,
                           colour edge)
{
    if (tiles_overlap(look, rect.height)) {
        tiles_close(canvas, (struct rect){rect.x - 1, rect.y, 1, rect.height}, edge);
    }
}

/* Returns the colour of its left edge, if it has one. */
static colour draw_inside(struct canvas *canvas, const struct scene *scene, struct rect rect,
                          const struct tile_view *view)
{
    const struct look *look = scene->look;
    const struct job job = {canvas, scene, rect, view, tile_design(look, view)};
    colour left_edge = COLOUR_DEFAULT;
    if (look->depth != DEPTH_RICH) {
        draw_plain(&job);
    } else if (rect.height == 1 || look->ascii) {
        draw_flat(&job);
    } else {
        left_edge = draw_bevelled(&job);
    }
    if (look->pictures != PICTURES_OFF) {
        tile_sprite_lay(canvas, rect, view, &job.design);
    }
    return left_edge;
}

void tile_draw(struct canvas *canvas, const struct scene *scene, struct rect rect,
               const struct tile_view *view)
{
    draw_left_edge(canvas, scene->look, rect, draw_inside(canvas, scene, rect, view));
    if (view->under_cursor && scene->look->low_bandwidth) {
        canvas_show_cursor(canvas, middle_of(rect));
    } else if (view->under_cursor) {
        canvas_place_cursor(canvas, middle_of(rect));
    }
}

void tile_stamp(struct canvas *canvas, const struct scene *scene, struct rect rect,
                const struct tile_view *view, struct tile_stamps *stamps)
{
    const struct tile_note *note = &view->note;
    if (view->under_cursor || note->tint != TINT_NONE || note->percent > 0 ||
        note->label.text[0] != '\0' || note->badge.text[0] != '\0') {
        tile_draw(canvas, scene, rect, view);
        return;
    }
    struct tile_stamp *stamp = &stamps->of[view->tile][tile_is_dark_square(view)];
    if (!canvas_stamp(canvas, &stamp->original, rect)) {
        stamp->left_edge = draw_inside(canvas, scene, rect, view);
    }
    draw_left_edge(canvas, scene->look, rect, stamp->left_edge);
}
