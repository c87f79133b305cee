/*
 * The screen as a grid of styled cells in memory. Views draw a whole frame on it, and the terminal
 * layer sends what changed. Drawing is clipped, and no control character ever gets into a cell.
 */
#ifndef UI_CANVAS_H
#define UI_CANVAS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/geometry.h"
#include "ui/look.h"
#include "ui/sprite.h"
#include "ui/style.h"

/* The code of the cell under the right half of a wide character. */
enum {
    CELL_CONTINUED = 0
};

/* Which part of which sprite lies over a cell. */
struct overlay {
    uint16_t sprite; /* a number on the canvas's sheet, or NO_SPRITE */
    uint8_t column;
    uint8_t row;
};

struct cell {
    uint32_t code;
    struct style style;
};

struct canvas {
    struct size size;
    struct cell *cells;
    /* For the cells with STYLE_OVERLAID; kept apart so that a frame of glyphs never reads them. */
    struct overlay *overlays;
    struct rect clip;
    bool ascii;          /* lines and symbols are drawn as their nearest ASCII likeness */
    bool wide_ambiguous; /* with `ascii`: so are letters that may take two columns */
    enum depth depth;    /* no more colours than these are sent, whatever the terminal can show */
    bool true_colour;    /* the terminal takes RGB, whatever its terminfo entry says */
    bool cursor_placed;  /* the terminal's own, for screen readers and input methods to follow */
    bool cursor_visible; /* it also shows there */
    struct point cursor;
    enum pictures pictures;  /* how sprites are sent; never PICTURES_AUTO */
    struct size cell_pixels; /* what they are drawn for */
    struct sprite_sheet sheet;
    const char *link; /* where the cells with STYLE_LINK lead, or NULL; must outlive the frame */
};

enum alignment {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT
};

/* A zeroed struct is a canvas of no size. Resizing blanks it. */
void canvas_resize(struct canvas *canvas, struct size size);
void canvas_free(struct canvas *canvas);

/* Starts a frame: blank cells, no clip, no cursor, no link. */
void canvas_clear(struct canvas *canvas, struct style style);
struct rect canvas_bounds(const struct canvas *canvas);
const struct cell *canvas_cell(const struct canvas *canvas, int x, int y);

/* Narrows the clip and returns the old one, for the caller to put back in `canvas->clip`. */
struct rect canvas_clip(struct canvas *canvas, struct rect rect);

/* These three return the number of columns that they took. */
int canvas_put(struct canvas *canvas, int x, int y, uint32_t code, struct style style);
int canvas_text(struct canvas *canvas, int x, int y, const char *text, struct style style);
int canvas_bytes(struct canvas *canvas, int x, int y, const char *text, size_t length,
                 struct style style);

/* One line on the top row of `rect`, cut to its width. */
void canvas_label(struct canvas *canvas, struct rect rect, enum alignment alignment,
                  const char *text, struct style style);
/* Text wrapped into `rect`. Returns the number of rows that it took. */
int canvas_paragraph(struct canvas *canvas, struct rect rect, enum alignment alignment,
                     const char *text, struct style style);

void canvas_fill(struct canvas *canvas, struct rect rect, uint32_t code, struct style style);
/*
 * For a picture that is drawn many times, since copying is far quicker: copies `*original`, which
 * starts zeroed, to `rect`. If it returns false the caller draws, and that may become the original.
 */
bool canvas_stamp(struct canvas *canvas, struct rect *original, struct rect rect);
/*
 * Lays a picture over the glyphs that have been drawn in `rect`, if the canvas has pictures and
 * all of `rect` is within the clip. Whatever is drawn on a cell later takes the picture off it.
 */
void canvas_sprite(struct canvas *canvas, struct rect rect, struct sprite sprite);
struct overlay canvas_overlay(const struct canvas *canvas, int x, int y);
/* The number of the whole sprite whose top left cell this is, or NO_SPRITE. */
int canvas_sprite_at(const struct canvas *canvas, struct point at);
/* At the end of a frame: turns what is left of each broken sprite into whole, smaller ones. */
void canvas_mend_sprites(struct canvas *canvas);
/* A line around the outermost cells of `rect`. */
void canvas_frame(struct canvas *canvas, struct rect rect, struct style style);
/* Changes the style of a cell on the canvas and keeps its character. */
void canvas_restyle(struct canvas *canvas, int x, int y, struct style style);
/* The last call of a frame counts. */
void canvas_place_cursor(struct canvas *canvas, struct point at);
void canvas_remove_cursor(struct canvas *canvas);
void canvas_show_cursor(struct canvas *canvas, struct point at);

#endif
