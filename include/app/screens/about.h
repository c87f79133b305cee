/* The About box, with a link to the manual page. */
#ifndef APP_SCREENS_ABOUT_H
#define APP_SCREENS_ABOUT_H

#include "app/app.h"

void about_open(struct app *app);

#endif
