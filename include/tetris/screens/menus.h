/* The menu bar of ctetris. */
#ifndef TETRIS_SCREENS_MENUS_H
#define TETRIS_SCREENS_MENUS_H

#include "screens/menus.h"

extern const struct game_menus tetris_menus;

#endif
