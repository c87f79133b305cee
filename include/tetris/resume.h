/* Makes new games follow one that was resumed, in what the command line had chosen for it. */
#ifndef TETRIS_RESUME_H
#define TETRIS_RESUME_H

#include "app/app.h"

/* Call it whenever another game is in hand. The app itself has followed the game's mode. */
void tetris_resume_follow(struct app *app);

#endif
