/* What there is to choose on the title: the modes, playing a friend, and the bot's strengths. */
#ifndef TETRIS_TITLE_MODE_PICKER_H
#define TETRIS_TITLE_MODE_PICKER_H

#include <stdbool.h>

#include "base/geometry.h"
#include "session/scene.h"
#include "tetris/title/layout.h"
#include "ui/canvas.h"

enum {
    NO_CHOICE = -1
};

enum title_focus {
    FOCUS_MODE, /* that of the game which is ready */
    FOCUS_HOST,
    FOCUS_JOIN,
};

/* The entries of the list are numbered: first the presets, then hosting and joining. */
int mode_picker_count(const struct scene *scene);
/* NO_CHOICE if the game, from a log made elsewhere, has a mode that we do not know. */
int mode_picker_entry(const struct scene *scene, enum title_focus focus);
enum title_focus mode_picker_focus_of(const struct scene *scene, int entry);
/* Translated. */
const char *mode_picker_title(const struct scene *scene, int entry);
bool mode_picker_offers_strengths(const struct scene *scene, enum title_focus focus);

void mode_picker_draw(const struct scene *scene, const struct title_layout *layout,
                      enum title_focus focus, struct canvas *canvas);

/* The entry, or the value of TETRIS_SETTING_STRENGTH, that a click on a screen cell asks for. */
int mode_picker_entry_at(const struct scene *scene, struct point at);
int mode_picker_strength_at(const struct scene *scene, enum title_focus focus, struct point at);

#endif
