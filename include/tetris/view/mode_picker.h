/* The screen before a game: the list of modes, the keys, and for a match the bot's strengths. */
#ifndef TETRIS_VIEW_MODE_PICKER_H
#define TETRIS_VIEW_MODE_PICKER_H

#include "base/geometry.h"
#include "session/scene.h"
#include "ui/canvas.h"

enum {
    NO_CHOICE = -1
};

void mode_picker_draw(const struct scene *scene, struct canvas *canvas);

/* The index of the current preset. A log from elsewhere may have a mode that we do not know. */
int mode_picker_chosen(const struct scene *scene);
/* The preset, or the value of TETRIS_SETTING_STRENGTH, that a click on a screen cell asks for. */
int mode_picker_mode_at(const struct scene *scene, struct point at);
int mode_picker_strength_at(const struct scene *scene, struct point at);

#endif
