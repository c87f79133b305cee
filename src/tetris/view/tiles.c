#include "tetris/view/tiles.h"

#include <wchar.h>

#include "tetris/spec.h"

/* How far a faded block's colour is mixed with the well's, in percent. */
enum {
    FADE = 55
};

/*
 * Whether the terminal has the shades and the glyphs for the full look. In it the grid, the ghost
 * and the edges of blocks share one ink, so that a moving piece costs few changes of colour.
 */
static bool is_shaded(const struct look *look)
{
    return look->depth == DEPTH_RICH && !look->ascii;
}

static colour block_colour(const struct look *look, enum block kind)
{
    if (kind == BLOCK_GARBAGE) {
        /* Of eight colours, a grey might come out as the well's black. */
        return look->depth == DEPTH_BASIC ? COLOUR_WHITE : look->colours[TETRIS_ROLE_GARBAGE];
    }
    if (kind == BLOCK_L && look->depth == DEPTH_BASIC) {
        return look->colours[TETRIS_ROLE_BASIC_L];
    }
    return look->colours[TETRIS_ROLE_I + ((int)kind - BLOCK_I)];
}

/* Without colours, only reverse video makes a cell solid. */
static struct style solid_style(const struct look *look, colour paper)
{
    if (look->sparse) {
        /* Coloured ink on the well's own paper: then a piece moves with no change of pen. */
        return (struct style){paper, look->colours[TETRIS_ROLE_WELL], STYLE_BOLD};
    }
    if (look->depth == DEPTH_RICH) {
        return (struct style){look->colours[TETRIS_ROLE_GRID], paper, 0};
    }
    return (struct style){COLOUR_BLACK, paper, look->depth == DEPTH_NONE ? STYLE_REVERSE : 0};
}

/* No character has both a right and a bottom edge, so underlining supplies the bottom one. */
static void draw_solid(struct canvas *canvas, const struct look *look, struct rect cell,
                       struct style style)
{
    const bool shaded = is_shaded(look);
    const struct style lowest = style_with(style, shaded ? STYLE_UNDERLINE : 0);
    if (cell.height == 1) {
        const int glyph = look->depth == DEPTH_RICH ? TETRIS_GLYPH_BLOCK : TETRIS_GLYPH_PLAIN_BLOCK;
        canvas_text(canvas, cell.x, cell.y, look->glyphs[glyph].text, lowest);
        return;
    }
    if (look->sparse) {
        canvas_fill(canvas, cell, '#', style);
        return;
    }
    for (int row = 0; row < cell.height; row++) {
        const bool last = row == cell.height - 1;
        const struct rect line = rect_row(cell, row);
        canvas_fill(canvas, line, last && !shaded ? '_' : ' ', last ? lowest : style);
        canvas_put(canvas, line.x + line.width - 1, line.y, shaded ? L'▕' : '|',
                   last ? lowest : style);
    }
}

void tetris_tile_empty(struct canvas *canvas, const struct look *look, struct rect cell)
{
    const struct style style = style_with(look_style(look, TETRIS_ROLE_GRID, TETRIS_ROLE_WELL),
                                          look->depth == DEPTH_NONE ? STYLE_DIM : 0);
    const struct rect middle = rect_centre(cell, (struct size){TETRIS_GLYPH_WIDTH, 1});
    canvas_fill(canvas, cell, ' ', style);
    if (!look->sparse) {
        canvas_text(canvas, middle.x, middle.y, look->glyphs[TETRIS_GLYPH_EMPTY].text, style);
    }
}

void tetris_tile_flash(struct canvas *canvas, const struct look *look, struct rect cell)
{
    canvas_fill(canvas, cell, ' ', solid_style(look, look->colours[TETRIS_ROLE_FLASH]));
}

void tetris_tile_ghost(struct canvas *canvas, const struct look *look, struct rect cell)
{
    const struct style style = is_shaded(look)
                                   ? look_style(look, TETRIS_ROLE_GRID, TETRIS_ROLE_WELL)
                                   : look_text(look, ROLE_FAINT, TETRIS_ROLE_WELL);
    for (int y = cell.y; y < cell.y + cell.height; y++) {
        for (int x = cell.x; x < cell.x + cell.width; x += TETRIS_GLYPH_WIDTH) {
            canvas_text(canvas, x, y, look->glyphs[TETRIS_GLYPH_GHOST].text, style);
        }
    }
}

void tetris_tile_outline(struct canvas *canvas, const struct look *look, struct rect cell)
{
    const struct style style =
        style_with(look_text(look, ROLE_ACCENT, TETRIS_ROLE_WELL), STYLE_BOLD);
    canvas_fill(canvas, cell, ' ', style);
    if (cell.height > 1) {
        canvas_frame(canvas, cell, style);
    } else {
        /* With few colours, a block is "[]" too. */
        canvas_text(canvas, cell.x, cell.y, is_shaded(look) ? "[]" : "()", style);
    }
}

void tetris_tile_block(struct canvas *canvas, const struct look *look, struct rect cell,
                       enum block kind)
{
    const struct style style = solid_style(look, block_colour(look, kind));
    if (kind == BLOCK_GARBAGE && look->depth != DEPTH_RICH) {
        canvas_fill(canvas, cell, '%', style); /* it has no colour of its own there */
    } else {
        draw_solid(canvas, look, cell, style);
    }
}

void tetris_tile_faded(struct canvas *canvas, const struct look *look, struct rect cell,
                       enum block kind)
{
    if (look->depth != DEPTH_RICH) {
        tetris_tile_block(canvas, look, cell, kind);
        return;
    }
    /* The edges keep their ink, so that even the darkest piece keeps its shape. */
    struct style style = solid_style(look, block_colour(look, kind));
    style.paper = colour_mix(style.paper, look->colours[TETRIS_ROLE_WELL], FADE);
    draw_solid(canvas, look, cell, style);
}

void tetris_tile_spent(struct canvas *canvas, const struct look *look, struct rect cell,
                       enum block kind)
{
    if (look->depth == DEPTH_RICH) {
        tetris_tile_faded(canvas, look, cell, kind);
    } else {
        tetris_tile_ghost(canvas, look, cell);
    }
}
