/* The boxes beside a well: the held piece, the next ones, and the figures. */
#ifndef TETRIS_VIEW_PANELS_H
#define TETRIS_VIEW_PANELS_H

#include "tetris/view/board.h"
#include "ui/canvas.h"

/* A layout with no left column gets the hold, one preview and the figures on its right. */
void tetris_panels_draw(const struct tetris_board *board, struct canvas *canvas);

#endif
