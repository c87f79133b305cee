/* Hands the position on screen to the player as a fumen. */
#ifndef TETRIS_TRAINING_FUMEN_DIALOG_H
#define TETRIS_TRAINING_FUMEN_DIALOG_H
#include "session/session.h"

/* Shows it in a dialog, sends it to the clipboard, and has it printed on exit. */
void fumen_dialog_open(struct session *session);

#endif
