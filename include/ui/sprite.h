/*
 * A picture that lies over some cells of the canvas, on a terminal that can show one. It is a
 * recipe, not pixels: the terminal layer has it drawn once, at the size that its cells have.
 */
#ifndef UI_SPRITE_H
#define UI_SPRITE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/geometry.h"
#include "ui/image.h"
#include "ui/style.h"

enum {
    SPRITE_COLOURS = 6,
    NO_SPRITE = 0
};

struct sprite {
    /* Paints the whole image, from nothing but `shape` and `colours`, whose meaning is its own. */
    void (*draw)(const struct sprite *sprite, struct image *image);
    int shape;
    colour colours[SPRITE_COLOURS];
    /* The canvas sets these three. A scrap shows only `cells`, from `offset`, of the `whole`. */
    struct size cells;
    struct size whole;
    struct point offset;
};

/* The sprites that have been used, numbered from 1. A zeroed struct is empty. */
struct sprite_sheet {
    struct sprite *sprites;
    size_t count;
    size_t capacity;
    unsigned edition; /* it rises whenever the numbers lose their meaning */
};

/* The same for equal sprites, within an edition. */
int sprite_sheet_number(struct sprite_sheet *sheet, const struct sprite *sprite);
const struct sprite *sprite_sheet_get(const struct sprite_sheet *sheet, int number);
/* Empties it, and starts a new edition. */
void sprite_sheet_clear(struct sprite_sheet *sheet);

/* The sprite drawn for cells of `cell_pixels`. The caller frees it. */
struct image sprite_render(const struct sprite *sprite, struct size cell_pixels);

#endif
