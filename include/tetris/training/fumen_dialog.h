/* Hands the position on screen to the player as a fumen. */
#ifndef TETRIS_TRAINING_FUMEN_DIALOG_H
#define TETRIS_TRAINING_FUMEN_DIALOG_H
#include "app/app.h"

/* Shows it in a dialog, sends it to the clipboard, and has it printed on exit. */
void tetris_export(struct app *app);

#endif
