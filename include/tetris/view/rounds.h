/* The table of a match's rounds, with both players' figures for each. */
#ifndef TETRIS_VIEW_ROUNDS_H
#define TETRIS_VIEW_ROUNDS_H

#include "tetris/rules/match_rules.h"
#include "ui/canvas.h"
#include "ui/look.h"

enum {
    ROUNDS_WIDTH = 54,
    ROUNDS_HEADING_ROWS = 2
};

/* Draws the latest rounds that fit in `rect`, on a panel. */
void rounds_draw(const struct match_score *score, const char *const names[SIDE_COUNT],
                 const struct look *look, struct canvas *canvas, struct rect rect);

#endif
