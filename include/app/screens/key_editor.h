/* The key editor: rebinds any action, and asks before it takes a key from another. */
#ifndef APP_SCREENS_KEY_EDITOR_H
#define APP_SCREENS_KEY_EDITOR_H

#include "app/app.h"

void key_editor_open(struct app *app);

#endif
