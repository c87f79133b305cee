/* The boxes beside a well: the held piece, the next ones, and the figures. */
#ifndef TETRIS_VIEW_PANELS_H
#define TETRIS_VIEW_PANELS_H

#include <stdbool.h>

#include "tetris/rules/state.h"
#include "tetris/view/layout.h"
#include "ui/canvas.h"
#include "ui/look.h"

struct panels {
    const struct tetris *game;
    const struct look *look;
    struct tetris_layout layout;
    bool hidden;     /* show no piece */
    const int *wins; /* the rounds won in a match, or NULL */
    int64_t best;    /* the score to beat, or 0 */
};

/* A layout with no left column gets the hold, one preview and the figures on its right. */
void tetris_panels_draw(const struct panels *panels, struct canvas *canvas);

#endif
