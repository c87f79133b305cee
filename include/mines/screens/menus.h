/* The menu bar of cmines. */
#ifndef MINES_SCREENS_MENUS_H
#define MINES_SCREENS_MENUS_H

#include "screens/menus.h"

extern const struct game_menus mines_menus;

#endif
