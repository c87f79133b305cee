/* The countdown's number, written large with blocks in the middle of the well. */
#ifndef TETRIS_VIEW_DIGITS_H
#define TETRIS_VIEW_DIGITS_H
#include "tetris/view/board.h"
#include "ui/canvas.h"

/* `number` is from 0 to 99. */
void tetris_digits_draw(const struct tetris_board *board, struct canvas *canvas, int number);

#endif
