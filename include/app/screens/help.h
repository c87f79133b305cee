/* The Instructions screen: how to play, and the keys as they are bound now. */
#ifndef APP_SCREENS_HELP_H
#define APP_SCREENS_HELP_H

#include "app/app.h"

void help_open(struct app *app);

#endif
