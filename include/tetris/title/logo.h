/* The game's name in blocks. `block` is their size, and `room` the columns that there are. */
#ifndef TETRIS_TITLE_LOGO_H
#define TETRIS_TITLE_LOGO_H

#include <stdbool.h>

#include "base/geometry.h"
#include "ui/canvas.h"
#include "ui/look.h"

/* If it is not, it is written in narrow letters, which fit the least window. */
bool logo_is_full(int block, int room);
struct size logo_size(int block, int room);
void logo_draw(struct canvas *canvas, const struct look *look, struct point corner, int block,
               int room);

#endif
