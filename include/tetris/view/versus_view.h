/* Both wells of a match side by side, in play or in a replay. */
#ifndef TETRIS_VIEW_VERSUS_VIEW_H
#define TETRIS_VIEW_VERSUS_VIEW_H

#include <stdbool.h>

#include "base/geometry.h"
#include "session/scene.h"
#include "tetris/front.h"
#include "tetris/view/board.h"
#include "ui/canvas.h"

/* Whether there is a match to show. */
bool versus_view_applies(const struct scene *scene);
struct size versus_view_minimum(void);
/* As the game's `tile_size`, for the player's own well. The opponent's is a size smaller. */
int versus_view_scale(const struct tetris_front *front, const struct scene *scene, int wanted);
/* A replay in an area that is too narrow shows the player's well alone. */
void versus_view_draw(const struct tetris_front *front, const struct scene *scene,
                      struct canvas *canvas);

/* The player's own board with its effects and notes, or with the digits of a countdown. */
void versus_view_draw_own(const struct tetris_front *front, const struct scene *scene,
                          struct tetris_board board, struct canvas *canvas);

#endif
