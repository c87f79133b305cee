/* The actions of the Training menu, each offered only where the game in hand allows it. */
#ifndef TETRIS_TRAINING_H
#define TETRIS_TRAINING_H
#include <stdbool.h>

#include "app/app.h"
#include "app/menus.h"

extern const struct menu_entry tetris_training_menu[];

/* False if the action is not one of these. */
bool tetris_training_act(struct app *app, int action);

#endif
