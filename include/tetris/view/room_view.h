/*
 * The round of a room: the own well at full size, and the rivals' beside it in the order of
 * attack.
 */
#ifndef TETRIS_VIEW_ROOM_VIEW_H
#define TETRIS_VIEW_ROOM_VIEW_H

#include "session/scene.h"
#include "tetris/front.h"
#include "ui/canvas.h"

/* As the game's `tile_size`, for the own well. */
int room_view_scale(const struct scene *scene, int wanted);
/* The seat whose small well is at a screen cell, or NO_SEAT. */
int room_view_rival_at(const struct scene *scene, struct point at);
void room_view_draw(const struct tetris_front *front, const struct scene *scene,
                    struct canvas *canvas);

#endif
