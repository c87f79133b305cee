/*
 * The own well with the rivals' beside it, in the order of attack: in a match, a room's round or a
 * ghost race, played or replayed. A rival's well is as large as there is room for.
 */
#ifndef TETRIS_VIEW_RIVALS_H
#define TETRIS_VIEW_RIVALS_H

#include "session/scene.h"
#include "tetris/front.h"
#include "ui/canvas.h"

bool rivals_are_shown(const struct scene *scene);
/* As the game's `tile_size`, for the own well. */
int rivals_scale(const struct scene *scene, int wanted);
/* The seat whose small well is at a screen cell, or NO_SEAT. */
int rivals_seat_at(const struct scene *scene, struct point at);
void rivals_draw(const struct tetris_front *front, const struct scene *scene,
                 struct canvas *canvas);

#endif
