/* Asks who set a new best. The record is on file already, so nothing depends on an answer. */
#ifndef SCREENS_NAME_PROMPT_H
#define SCREENS_NAME_PROMPT_H
#include "app/app.h"

/* For app->last_placed. `note` is shown with it, and may be empty. */
void name_prompt_open(struct app *app, const char *note);

#endif
