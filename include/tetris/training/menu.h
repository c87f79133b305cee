/* The actions of the Training menu, each offered only where the current game allows it. */
#ifndef TETRIS_TRAINING_MENU_H
#define TETRIS_TRAINING_MENU_H
#include <stdbool.h>

#include "app/app.h"
#include "screens/menus.h"

extern const struct menu_entry tetris_training_menu[];

/* False if the action is not one of these. */
bool tetris_training_act(struct app *app, int action);

#endif
