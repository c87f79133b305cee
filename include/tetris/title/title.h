/* The screen before a game: the logo, the list of modes, what the focused one is, and the keys. */
#ifndef TETRIS_TITLE_TITLE_H
#define TETRIS_TITLE_TITLE_H

#include "session/scene.h"
#include "tetris/best.h"
#include "tetris/title/mode_picker.h"
#include "ui/canvas.h"

void title_draw(const struct scene *scene, enum title_focus focus, const struct best *best,
                struct canvas *canvas);

#endif
