/* The Options dialog: a form made from the tables of settings. */
#ifndef SCREENS_OPTIONS_H
#define SCREENS_OPTIONS_H

#include <stddef.h>

#include "app/app.h"

void options_open(struct app *app);

#endif
