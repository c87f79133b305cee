/* Draws the editor, and tells what is under the mouse. */
#ifndef TETRIS_VIEW_EDITOR_VIEW_H
#define TETRIS_VIEW_EDITOR_VIEW_H

#include "session/scene.h"
#include "tetris/rules/state.h"
#include "ui/canvas.h"

struct draft {
    struct mode mode;
    struct position position; /* no piece is in play; the first of the queue will be */
    struct point cursor;
    enum block brush;
};

void editor_view_draw(const struct draft *draft, const struct scene *scene, struct canvas *canvas);

/* False if `at` is not over the well. */
bool editor_view_cell_at(const struct scene *scene, struct point at, struct point *cell);

/* The key that a click there stands for, or CODE_NONE. */
uint32_t editor_view_key_at(const struct scene *scene, struct point at);

#endif
