/* What there is to choose on the title: a mode or a group, and the level or the bot's strength. */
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
    FOCUS_DAILY,
    FOCUS_TRAINING,
    FOCUS_FRIENDS,
};

/* The entries of the list are numbered: first the presets, then the groups. */
int mode_picker_count(const struct scene *scene);
/* A drill that is ready is at the entry for training. NO_CHOICE for a mode that we do not know. */
int mode_picker_entry(const struct scene *scene, enum title_focus focus);
enum title_focus mode_picker_focus_of(const struct scene *scene, int entry);
/* Translated. */
const char *mode_picker_title(const struct scene *scene, int entry);
/* These two are for a group: what it is, translated, and the action that opens it. */
const char *mode_picker_description(enum title_focus focus);
int mode_picker_action(enum title_focus focus);
/* That of the game which is ready, or NULL. */
const struct preset *mode_picker_preset(const struct scene *scene);
bool mode_picker_offers_level(const struct scene *scene, enum title_focus focus);
bool mode_picker_offers_strengths(const struct scene *scene, enum title_focus focus);

void mode_picker_draw(const struct scene *scene, const struct title_layout *layout,
                      enum title_focus focus, struct canvas *canvas);

/* The entry, or the value of TETRIS_SETTING_STRENGTH, that a click on a screen cell asks for. */
int mode_picker_entry_at(const struct scene *scene, struct point at);
int mode_picker_strength_at(const struct scene *scene, enum title_focus focus, struct point at);
/* -1 or 1 on an arrow of the start level, and 0 anywhere else. */
int mode_picker_level_step_at(const struct scene *scene, enum title_focus focus, struct point at);

#endif
