/* The bottom row: the keys that matter now, by the phase and by what the mode can do. */
#ifndef TETRIS_HINTS_H
#define TETRIS_HINTS_H
#include "app/app.h"

const struct key_hint *tetris_hints(const struct app *app);

#endif
