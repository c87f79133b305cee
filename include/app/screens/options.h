/* The Options dialog: a form made from the tables of settings. */
#ifndef APP_SCREENS_OPTIONS_H
#define APP_SCREENS_OPTIONS_H

#include <stddef.h>

#include "app/app.h"

void options_open(struct app *app);

/* For any dialog of settings: adds a field for one, with the setting as its id. */
void options_add_field(const struct app *app, struct dialog *dialog, int setting);
/* The `respond` of such a dialog: a changed field takes effect at once, or says why it cannot. */
void options_respond(struct app *app, struct screen *screen, struct response response);

#endif
