/* The About box, with a link to the manual page. */
#ifndef SCREENS_ABOUT_H
#define SCREENS_ABOUT_H

#include "app/app.h"

void about_open(struct app *app);

#endif
