/* Playing with the keyboard. */
#ifndef MINES_KEYBOARD_H
#define MINES_KEYBOARD_H

#include "app/app.h"
#include "ui/event.h"

/* Does one of enum mines_action. */
void mines_act(struct app *app, int action, enum stroke stroke);
/* Puts the cursor on `cell`, and scrolls so that what is around it can be seen too. */
void mines_show_cell(struct app *app, struct point cell);

#endif
