/* Colours and attributes. Colours stay RGB until the terminal layer fits them to a palette. */
#ifndef UI_STYLE_H
#define UI_STYLE_H

#include <stdbool.h>
#include <stdint.h>

/* 0xRRGGBB, or COLOUR_DEFAULT for the terminal's own ink or paper. */
typedef uint32_t colour;

enum {
    COLOUR_BLACK = 0x000000,
    COLOUR_WHITE = 0xFFFFFF,
    COLOUR_DEFAULT = 0x1000000
};
enum {
    CHANNEL_MAX = 255
};

enum attribute {
    STYLE_BOLD = 1 << 0,
    STYLE_DIM = 1 << 1,
    STYLE_UNDERLINE = 1 << 2,
    STYLE_REVERSE = 1 << 3,
    STYLE_LINK = 1 << 4,     /* part of the canvas's hyperlink */
    STYLE_OVERLAID = 1 << 5, /* the canvas's own mark on a cell that names a sprite */
};

struct style {
    colour ink;
    colour paper;
    unsigned attributes;
};

struct rgb {
    int red;
    int green;
    int blue;
};

struct rgb colour_split(colour value);
colour colour_join(struct rgb rgb);
/* `from` moved `percent` of the way to `to`. With COLOUR_DEFAULT on either side it stays `from`. */
colour colour_mix(colour from, colour to, int percent);
/* The square of how far apart they are in RGB. */
int colour_distance(colour first, colour second);
/* How bright it looks, from 0 to CHANNEL_MAX. */
int colour_brightness(colour value);
/* `ink` if it can be read on `paper`; otherwise black or white, whichever can. */
colour colour_legible(colour ink, colour paper);

/* The terminal's own ink and paper: on which its cursor is sure to show. */
#define STYLE_TERMINAL ((struct style){COLOUR_DEFAULT, COLOUR_DEFAULT, 0})

bool style_equal(struct style a, struct style b);
struct style style_with(struct style style, unsigned attributes);

#endif
