#include "mines/view/tile_design.h"

#include <stdio.h>

#include "base/number.h"
#include "mines/spec.h"

/* In percent of the way to white or black. */
enum {
    PALE_CURSOR = 35,
    TINT_LIGHT = 60,
    TINT_SHADOW = 40,
    CURSOR_OUTLINE = 55
};

/* In levels of a channel. The greys of a palette of 256 are ten apart, so these never merge. */
enum {
    OPEN_CHEQUER = 10,
    COVERED_CHEQUER = 22
};

enum {
    NO_GLYPH = -1
};

static const struct kind {
    int glyph;
    int ink;
    int face;
} kinds[] = {
    [TILE_EMPTY] = {NO_GLYPH, ROLE_MINE, ROLE_OPEN},
    [TILE_COVERED] = {NO_GLYPH, ROLE_MINE, ROLE_COVERED},
    [TILE_FLAG] = {GLYPH_FLAG, ROLE_FLAG, ROLE_COVERED},
    [TILE_QUESTION] = {GLYPH_QUESTION, ROLE_MINE, ROLE_COVERED},
    [TILE_EXPLODED] = {GLYPH_EXPLODED, ROLE_MINE, ROLE_EXPLODED},
    [TILE_MINE] = {GLYPH_MINE, ROLE_MINE, ROLE_OPEN},
    [TILE_WRONG_FLAG] = {GLYPH_WRONG_FLAG, ROLE_FLAG, ROLE_OPEN},
};

static struct tile_design design_bare(const struct look *look, enum tile tile)
{
    const bool digit = tile != TILE_EMPTY && tile_is_number(tile);
    const struct kind kind =
        digit ? (struct kind){NO_GLYPH, ROLE_NUMBER_1 + (int)tile - 1, ROLE_OPEN} : kinds[tile];
    struct tile_design design = {
        .raised = kind.face == ROLE_COVERED,
        .face = look->colours[kind.face],
        .light = look->colours[ROLE_LIGHT],
        .shadow = look->colours[ROLE_SHADOW],
        .ink = look->colours[kind.ink],
    };
    if (digit) {
        design.glyph.text[0] = (char)('0' + tile);
    } else if (kind.glyph != NO_GLYPH) {
        design.glyph = look->glyphs[kind.glyph];
    }
    return design;
}

/* The inks of a dark theme wash out on a light face, and the other way round. */
static void repaint(struct tile_design *design, colour face)
{
    const colour plain = colour_legible(COLOUR_DEFAULT, face);
    if (plain != colour_legible(COLOUR_DEFAULT, design->face)) {
        design->ink = plain;
    }
    design->face = face;
    design->light = colour_mix(face, COLOUR_WHITE, TINT_LIGHT);
    design->shadow = colour_mix(face, COLOUR_BLACK, TINT_SHADOW);
}

struct tile_design tile_design(const struct look *look, const struct tile_view *view)
{
    const struct tile_note *note = &view->note;
    const colour cursor = look->colours[ROLE_CURSOR];
    struct tile_design design = design_bare(look, view->tile);
    if (view->under_cursor && note->tint != TINT_STRONG) {
        /* It is paler on an open cell, so that it does not hide whether the cell is open. */
        repaint(&design, colour_mix(cursor, COLOUR_WHITE, design.raised ? 0 : PALE_CURSOR));
    } else if (note->tint != TINT_NONE) {
        repaint(&design, note->paper);
    }
    if (view->under_cursor) {
        design.light = design.shadow = colour_mix(cursor, COLOUR_BLACK, CURSOR_OUTLINE);
    }
    design.pole = colour_legible(look->colours[ROLE_MINE], design.face);
    if (note->percent > 0) {
        snprintf(design.glyph.text, sizeof design.glyph.text, "%02d", note->percent);
    } else if (note->label.text[0] != '\0') {
        design.glyph = note->label;
    }
    const bool relabelled = note->percent > 0 || note->label.text[0] != '\0';
    design.ink = colour_legible(relabelled ? COLOUR_DEFAULT : design.ink, design.face);
    return design;
}

static int shade_channel(int channel, int step)
{
    return clamp_int(channel + step, 0, CHANNEL_MAX);
}

colour tile_chequered_face(const struct tile_design *design, const struct tile_view *view)
{
    const bool marked =
        view->note.tint != TINT_NONE && (design->glyph.text[0] != '\0' || !design->raised);
    if (!tile_is_dark_square(view) || view->under_cursor || marked ||
        design->face == COLOUR_DEFAULT) {
        return design->face;
    }
    const int depth = design->raised ? COVERED_CHEQUER : OPEN_CHEQUER;
    const int step = colour_brightness(design->face) < 2 * depth ? depth : -depth;
    const struct rgb rgb = colour_split(design->face);
    return colour_join((struct rgb){shade_channel(rgb.red, step), shade_channel(rgb.green, step),
                                    shade_channel(rgb.blue, step)});
}
