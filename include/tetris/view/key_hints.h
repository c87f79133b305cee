/* The bottom row: the keys that matter now, by the stage and by what the mode can do. */
#ifndef TETRIS_VIEW_KEY_HINTS_H
#define TETRIS_VIEW_KEY_HINTS_H

#include "session/game.h"
#include "session/scene.h"

const struct key_hint *tetris_hints(const struct scene *scene);

#endif
