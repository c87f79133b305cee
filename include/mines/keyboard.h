/* Playing with the keyboard. */
#ifndef MINES_KEYBOARD_H
#define MINES_KEYBOARD_H

#include "app/app.h"
#include "ui/event.h"

/* Does one of enum mines_action. */
void mines_act(struct app *app, int action, enum stroke stroke);

#endif
