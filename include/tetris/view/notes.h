/* Gathers what the activity, the solver and the review have to say, and draws it. */
#ifndef TETRIS_VIEW_NOTES_H
#define TETRIS_VIEW_NOTES_H

#include "tetris/front.h"
#include "tetris/view/board.h"

/* The caller frees it with note_clear, after the board that it has been put on is drawn. */
struct note notes_gather(const struct tetris_front *front, const struct scene *scene);

/* Lets the board point at the note's pieces. */
void notes_mark_board(const struct note *note, struct tetris_board *board);

/* In the margin, or without one in the callout's place. False if there is nothing to say. */
bool notes_draw(const struct note *note, const struct tetris_board *board, struct canvas *canvas);

#endif
