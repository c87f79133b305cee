/*
 * The sprites that are on the terminal's screen, and the bytes that change them to those of the
 * next frame. Kitty's images lie over the text until they are removed. Sixels are part of the
 * screen: any text erases them, and nothing else does. A zeroed struct shows none.
 */
#ifndef TERM_SPRITE_CACHE_H
#define TERM_SPRITE_CACHE_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"
#include "base/geometry.h"
#include "ui/canvas.h"

/* A sprite that has been sent. */
struct exhibit {
    bool sent;
    struct buffer sixels;
};

struct sprite_cache {
    enum pictures kind;
    struct size size;
    struct size cell_pixels;
    unsigned edition;         /* of the sheet whose numbers these are */
    int *hung;                /* for each cell, the sprite whose top left corner is there */
    struct exhibit *exhibits; /* by the sprites' numbers */
    size_t capacity;
};

/* Whether `canvas` can follow what is there. If not, close it and clear the screen first. */
bool sprite_cache_suits(const struct sprite_cache *sprite_cache, const struct canvas *canvas);
/* Forgets everything, and has the terminal do so too. */
void sprite_cache_close(struct sprite_cache *sprite_cache, struct buffer *out);

/* Before a frame's text: marks in `rows` those that must be written anew to erase old sprites. */
void sprite_cache_find_debris(const struct sprite_cache *sprite_cache, const struct canvas *canvas,
                              bool *rows);
/* After a frame's text, which was written in `rows`. The cursor may end up anywhere. */
void sprite_cache_update(struct sprite_cache *sprite_cache, const struct canvas *canvas,
                         const bool *rows, struct buffer *out);

#endif
