/* The ctetris screen: the board, and the cards before and after a game. */
#ifndef TETRIS_VIEW_VIEW_H
#define TETRIS_VIEW_VIEW_H

#include "base/geometry.h"
#include "session/scene.h"
#include "tetris/front.h"
#include "ui/canvas.h"

struct size tetris_least_area(const struct scene *scene);
int tetris_tile_size(const struct scene *scene, int wanted);
void tetris_draw(const struct tetris_front *front, const struct scene *scene,
                 struct canvas *canvas);

#endif
