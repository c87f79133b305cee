/*
 * The picture of each game in the lobby, drawn as the game itself draws. `scene` has the look of
 * that game.
 */
#ifndef ARCADE_LOBBY_EMBLEMS_H
#define ARCADE_LOBBY_EMBLEMS_H

#include "session/scene.h"
#include "ui/canvas.h"

enum {
    EMBLEM_COLUMNS = 9,
    EMBLEM_ROWS = 3
};

void emblem_draw_field(const struct scene *scene, struct canvas *canvas, struct point corner,
                       int block);
void emblem_draw_blocks(const struct scene *scene, struct canvas *canvas, struct point corner,
                        int block);

#endif
