/* The colours of a square, from the theme's: exact with true colour, or else from the 256. */
#ifndef TETRIS_VIEW_SHADES_H
#define TETRIS_VIEW_SHADES_H

#include <stdbool.h>

#include "tetris/view/square.h"
#include "ui/look.h"

/* Those of a flat square are all the same. A ghost's light and shadow are its outline. */
struct shades {
    colour light;
    colour face;
    colour second; /* a slightly darker face */
    colour shadow;
};

struct shades shades_flat(colour paper);
/* With the square's glow mixed in. `odd` picks one of the grid's two colours. */
struct shades shades_of(const struct look *look, struct square square, bool odd);
/* The one colour from which a picture of the square is shaded, whatever the terminal's palette. */
colour shades_base(const struct look *look, struct square square, bool odd);
colour shades_glowing(colour plain, struct glow glow);

#endif
